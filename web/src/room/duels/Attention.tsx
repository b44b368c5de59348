import { useEffect } from "preact/hooks";
import { browserStorage, type Identity } from "../../core";
import { titlePrefix } from "../../ui";
import type { Kind } from "../../wire/kind";
import type { MyGames } from "../../wire/scores";
import { GAMES } from "../catalog";
import { enterRoom } from "../entry/hosting";
import { notify } from "./notifications";
import { challenge, days, rematch } from "./texts";

/** Something that waits for the player. */
interface Call {
  /** Differs from turn to turn. */
  key: string;
  text: string;
  game: Kind;
  /** Of a room that the player is in. */
  code?: string;
}

const TOLD_KEPT = 200;

function calls({ correspondence = [], challenges = [] }: MyGames): Call[] {
  const turns = correspondence.flatMap(({ room: { code, game }, table, state, opponent, due }) => {
    const text = state === "your_turn" ? days.yourTurnAgainst(opponent) : rematch.offers(opponent);
    return state === "your_turn" || state === "rematch_offered" ? { key: `${table}.${due}`, text, game, code } : [];
  });
  const answers = challenges.flatMap(({ room, sent, state, opponent: { name }, sentAt }) => {
    if (!room || state !== (sent ? "accepted" : "open")) return [];
    const text = sent ? challenge.accepted(name) : challenge.challenges(name);
    return { key: `${room.code}.${sentAt}`, text, game: room.game, code: sent ? room.code : undefined };
  });
  return [...turns, ...answers];
}

function setIcon(file: string): void {
  document.querySelector("link[rel=icon]")?.setAttribute("href", file);
}

/** Says in the tab's title and icon, and in a notification, that something waits for the player. */
export function Attention({ me, games }: { me: Identity; games: MyGames }): null {
  const waiting = calls(games);
  const hasTurn = games.correspondence?.some(({ state }) => state === "your_turn");
  const prefix = waiting.length > 0 ? `(${waiting.length}) ${hasTurn ? days.yourTurn : days.waitsForYou}` : "";
  useEffect(() => {
    if (!prefix) return;
    titlePrefix.set(prefix);
    setIcon("icon-waiting.svg");
    return () => {
      titlePrefix.set("");
      setIcon("icon.svg");
    };
  }, [prefix]);

  useEffect(() => {
    const told = browserStorage.get<string[]>("told", []);
    const fresh = waiting
      .map((call) => ({ ...call, key: `${me.id}.${call.key}` }))
      .filter(({ key }) => !told.includes(key));
    if (fresh.length === 0) return;
    browserStorage.set("told", [...fresh.map(({ key }) => key), ...told].slice(0, TOLD_KEPT));
    if (document.hasFocus()) return;
    for (const { key, text, game, code } of fresh) {
      notify(text, GAMES[game].t.name, key, () => (code ? enterRoom(code, me) : location.assign("#/")));
    }
  }, [games]);
  return null;
}
