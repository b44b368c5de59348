import type { Kind } from "../../wire/kind";
import type { RoomView } from "../../wire/room";
import { KINDS } from "../catalog";
import type { RoomProps } from "../contract";
import { hasShortLists } from "../hall/lists";
import { people } from "../scene";

/** After a game, unless all who are in the room sit at one screen. */
export function isVoting({ room, companions }: RoomProps): boolean {
  const hasOthers = people(room).length > 1 + companions.length || room.audience.count > 0 || hasShortLists(room);
  return Boolean(room.table) && room.stage !== "playing" && hasOthers;
}

export function votesFor({ votes }: RoomView, kind: Kind): number {
  return votes?.[kind] ?? 0;
}

/** The games that have votes, most first. The viewer's own vote breaks a tie, which lets the host decide it. */
export function wanted(room: RoomView): Kind[] {
  const weight = (kind: Kind): number => votesFor(room, kind) + (kind === room.you.vote ? 0.5 : 0);
  return KINDS.filter((kind) => votesFor(room, kind) > 0).sort((a, b) => weight(b) - weight(a));
}
