import { api, browserStorage, Cell, type Identity, identities } from "../../core";
import type { MyGames } from "../../wire/scores";

/** The last answer, whichever page asked. */
export const latestGames = new Cell<{ player: string; games: MyGames } | null>(null);

const watched = (): string[] => browserStorage.get<string[]>("watched", []);

/** Whether a player had a game over days or a challenge when last asked. Nobody else's tabs keep asking. */
export function isWatched({ id }: Identity): boolean {
  return watched().includes(id);
}

/** The codes of the rooms of a player's games over days and challenges. */
export function duelRooms({ correspondence = [], challenges = [] }: MyGames): string[] {
  return [...correspondence, ...challenges].flatMap(({ room }) => room?.code ?? []);
}

let asked = 0;
let answered = 0;

export async function loadMyGames(me: Identity): Promise<MyGames> {
  const question = ++asked;
  const games = await api<MyGames>("GET", "api/me/games", { token: me.token });
  if (question < answered) return games;
  answered = question;
  const others = watched().filter((id) => id !== me.id && identities().some((known) => known.id === id));
  browserStorage.set("watched", duelRooms(games).length > 0 ? [...others, me.id] : others);
  latestGames.set({ player: me.id, games });
  return games;
}
