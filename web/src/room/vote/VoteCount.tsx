import type { VNode } from "preact";
import { number } from "../../i18n";
import type { Kind } from "../../wire/kind";
import type { RoomView } from "../../wire/room";
import { vote as t } from "../finale/texts";
import { votesFor } from "./tally";

/** For the corner of a game's tile. */
export function VoteCount({ room, game }: { room: RoomView; game: Kind }): VNode | null {
  const count = votesFor(room, game);
  return count > 0 ? (
    <span class="vote-count" role="img" aria-label={t.votes(count)} data-count={number(count)} />
  ) : null;
}
