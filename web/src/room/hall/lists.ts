// A phone in a hall, and the audience, get a few lines of each list, and counts. These read either kind of view.
import type { LobbyView, MemberView, RoomView } from "../../wire/room";

/** How many of a ranking's first lines a short list has. */
export const TOP = 10;
/** A room with more members than this is a hall. */
export const LARGEST_TABLE = 50;

/** How many a game seats that the whole room plays together. */
const PARTY_SEATS = 250;

export function inAudience({ you }: RoomView): boolean {
  return you.status === "audience";
}

/** Whether `members`, `table.seats`, the standings and the lineup may leave people out. */
export function hasShortLists(room: RoomView): boolean {
  return room.you.nearby !== undefined || inAudience(room);
}

export function isHall({ counts }: RoomView): boolean {
  return (counts?.members ?? 0) > LARGEST_TABLE;
}

/** Whether the game is one for the whole room, in which the audience guesses and teams score. */
export function isPartyGame({ maxPlayers }: LobbyView): boolean {
  return maxPlayers >= PARTY_SEATS;
}

/** A duel's seats are full too, but there the host picks among all who wait. */
export function isSoldOut({ lobby }: RoomView): boolean {
  return lobby?.seatsFull === true && isPartyGame(lobby);
}

/** The audience has none. */
export function ownLine({ members, you }: RoomView): MemberView | undefined {
  return members.find(({ id }) => id === you.id);
}

export function countPlayers({ counts, members }: RoomView): number {
  return counts?.players ?? members.filter(({ role }) => role === "player").length;
}

export function countLineup({ counts, lobby }: RoomView): number {
  return counts?.lineup ?? lobby?.lineup.length ?? 0;
}

/** How long the game's ranking is, where the view has only a part of it. */
export function countRanked(room: RoomView): number | undefined {
  return hasShortLists(room) ? room.counts?.seated : undefined;
}
