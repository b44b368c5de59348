import "./scores.css";
import type { VNode } from "preact";
import type { PagesProps } from "../core";
import { KINDS } from "../room";
import { Leaderboards } from "./Leaderboards";
import { MyGames } from "./MyGames";
import { OwnProfile, PlayerProfile } from "./Profile";

/** Everything under `#/scores`. */
export function Pages({ path: [first, second, third] }: PagesProps): VNode {
  if (first === "games") return <MyGames />;
  if (first === "me") return <OwnProfile />;
  if (first === "player" && second) return <PlayerProfile id={second} />;
  const game = KINDS.find((kind) => kind === first) ?? "bluff";
  return (
    <Leaderboards
      game={game}
      order={second === "computer" || second === "rating" ? second : "people"}
      page={Math.max(1, Number(third) || 1)}
    />
  );
}
