// What the finale says, on the screens and in its picture alike.
import { common, list } from "../../i18n";
import { type Entry, knowsAllOfPlace, placed } from "../../ui";
import type { Award, PlayedView, RoomView } from "../../wire/room";
import { countPlayers, hasShortLists } from "../hall/lists";
import { hall } from "../hall/texts";
import { nightEntries } from "../results/Night";
import { feats, finale as t } from "./texts";

export function titleOf({ feat, merit }: Award): string {
  return merit === "best" ? feats[feat].best : feats[feat].title;
}

export function deedOf({ feat, value }: Award): string {
  return feats[feat].did(value);
}

export function winnersOf({ winners, winnerCount, computerWon }: PlayedView): string {
  if (winners.length === 0) return computerWon ? common.computer : winnerCount > 0 ? t.gone : t.noWinner;
  const others = winnerCount > winners.length ? [common.others(winnerCount - winners.length)] : [];
  return list([...winners.map(({ name }) => name), ...others]);
}

/** Those who have points, best first. */
export function scorers(room: RoomView): Entry[] {
  return placed(nightEntries(room)).filter(({ score }) => score > 0);
}

/** How long the night's ranking is, where the view has only a part of it. */
export function countNight(room: RoomView): number | undefined {
  return hasShortLists(room) ? countPlayers(room) : undefined;
}

export function verdict(room: RoomView): string {
  const best = scorers(room).filter(({ place }) => place === 1);
  if (best.length === 0) return t.title;
  if (best.length > 1 && !knowsAllOfPlace(placed(nightEntries(room)), 1, countNight(room))) return hall.manyWin;
  const names = list(
    best.map(({ person }) => person.name),
    3,
  );
  return best.length > 1 ? t.win(names) : t.wins(names);
}
