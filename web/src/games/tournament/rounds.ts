// Reads the view's draw and matches as rounds of pairs.
import { common } from "../../i18n";
import type { View } from "../../wire/tournament";
import { t } from "./texts";

export interface Pair {
  /** Null where nobody stands, or nobody is known yet. */
  seats: [number | null, number | null];
  state: "coming" | "running" | "won" | "void" | "bye";
  /** In the view's `matches`, once it has begun. */
  index?: number;
  /** Who goes on: also the one who has a bye. */
  winner: number | null;
  /** Within the match, where the viewer is told. */
  scores?: [number, number];
}

function drawnRounds({ draw, matches, running, round, scores }: View): Pair[][] {
  let index = 0;
  return draw.map((slots, number) => {
    const first = index;
    return Array.from({ length: slots.length / 2 }, (_, at): Pair => {
      const seats: Pair["seats"] = [slots[2 * at] ?? null, slots[2 * at + 1] ?? null];
      if (seats.includes(null)) return { seats, state: "bye", winner: seats[0] ?? seats[1] };
      const match = matches[index];
      if (!match) return { seats, state: "coming", winner: null };
      const ended = match.winner === null ? "void" : "won";
      const score = number + 1 === round ? scores[index - first] : undefined;
      return {
        seats,
        state: running.includes(index) ? "running" : ended,
        winner: match.winner,
        scores: score,
        index: index++,
      };
    });
  });
}

/** The rounds that are drawn, and in a knockout the rest, with those who have reached them. */
export function allRounds(view: View): Pair[][] {
  const rounds = drawnRounds(view);
  while (view.options.format === "knockout" && rounds.length < view.rounds) {
    const last = rounds[rounds.length - 1] ?? [];
    const winner = (at: number): number | null => last[at]?.winner ?? null;
    rounds.push(
      Array.from({ length: last.length / 2 }, (_, at) => ({
        seats: [winner(2 * at), winner(2 * at + 1)],
        state: "coming",
        winner: null,
      })),
    );
  }
  return rounds;
}

/** The round that runs, or between two rounds the next. */
export function latestRound(view: View): Pair[] {
  return drawnRounds(view).pop() ?? [];
}

export function roundName({ options, rounds }: View, number: number): string {
  const name = options.format === "knockout" ? t.lastRounds[rounds - number] : undefined;
  return name ?? common.round(number, rounds);
}

/** The index of a seat's match in the running or last round. */
export function ownIndex(view: View, seat: number | null): number | undefined {
  return seat === null
    ? undefined
    : drawnRounds(view)[view.round - 1]?.find(({ seats }) => seats.includes(seat))?.index;
}
