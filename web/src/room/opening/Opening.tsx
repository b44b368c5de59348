import "./beats.css";
import type { VNode } from "preact";
import { Button, Heading } from "../../ui";
import { GAMES } from "../catalog";
import { HowToPlay } from "../GameCard";
import type { Scene } from "../scene";
import { opening as t } from "../texts";

/** The seconds before the first round, in which the game shows how it is played. */
export function Opening({ room, game, kind, tv, send }: Scene): VNode {
  return (
    <>
      <Heading class="opening-title">{GAMES[kind].t.name}</Heading>
      {game?.Opening ? <game.Opening /> : <HowToPlay lines={game?.howToPlay() ?? []} />}
      {room.you.host && (
        <div class={tv ? "row center" : "actions"}>
          <Button icon="skip" onClick={() => send({ type: "skip" })}>
            {t.skip}
          </Button>
        </div>
      )}
    </>
  );
}
