import type { VNode } from "preact";
import { list } from "../../i18n";
import type { RoomView } from "../../wire/room";
import { ownLine } from "../hall/lists";
import { teams as t } from "../hall/texts";
import { gameRows, TeamRanking } from "./TeamRanking";

const ON_A_PHONE = 3;

/** A sentence that names them, once the game is over. */
export function winningTeams(room: RoomView): string | undefined {
  const best = gameRows(room)
    .filter(({ place, score }) => place === 1 && score > 0)
    .map(({ name }) => name);
  if (!room.table?.outcome || best.length === 0) return undefined;
  return best.length > 1 ? t.win(list(best, 3)) : t.wins(list(best));
}

/**
 * How the teams stand in the running or last game, and nothing in a room without teams. A TV shows them all, in the
 * whole width of its stage, unless there is a `limit`.
 */
export function TeamStandings({ room, limit }: { room: RoomView; limit?: number }): VNode | null {
  const rows = gameRows(room);
  if (rows.length === 0) return null;
  return (
    <section class="stack team-standings">
      <h2>{winningTeams(room) ?? t.title}</h2>
      <TeamRanking room={room} rows={rows} limit={limit ?? (ownLine(room)?.role === "tv" ? rows.length : ON_A_PHONE)} />
    </section>
  );
}
