// A large room's view has counts in place of its lists, and the viewer's own lines beside them. These read either kind.
import type { Counts, Gain, Totals, Verdict, View } from "../../wire/bluff";

export function countsOf({ counts, players, done }: View): Counts {
  return counts ?? { players: players.length, done: done.length };
}

export function totalsOf({ totals, authors, pickers, likers }: Verdict): Totals {
  return totals ?? { authors: authors.length, pickers: pickers.length, likers: likers.length };
}

/** The false options in view, the most believed first. */
export function liesOf({ own, reveal }: View): Verdict[] {
  return [...(own?.verdicts ?? []), ...(reveal?.verdicts ?? [])].filter(({ source }) => source !== "truth").reverse();
}

export function textOf({ options, own }: View, option: string): string | undefined {
  return [...options, ...(own?.options ?? [])].find(({ id }) => id === option)?.text;
}

export function gainOf({ own, reveal }: View, seat: number | null): Gain | undefined {
  return seat === null ? undefined : own?.gain?.seat === seat ? own.gain : reveal?.gains[seat];
}

export function wrote({ own }: View, { option, authors }: Verdict, seat: number): boolean {
  return own ? own.lie === option : authors.includes(seat);
}

export function likes({ own }: View, { option, likers }: Verdict, seat: number): boolean {
  return own ? own.liked.includes(option) : likers.includes(seat);
}

/** Those who picked an option, of whom a large room names a few. The viewer is always among them. */
export function pickersOf({ pick }: View, { option, pickers }: Verdict, seat: number | null): number[] {
  return seat !== null && pick === option && !pickers.includes(seat) ? [seat, ...pickers] : pickers;
}

/** Those who wrote a lie, likewise. */
export function authorsOf(view: View, verdict: Verdict, seat: number | null): number[] {
  const isUnnamed = seat !== null && wrote(view, verdict, seat) && !verdict.authors.includes(seat);
  return isUnnamed ? [seat, ...verdict.authors] : verdict.authors;
}

/** What a lie brings each of its authors. */
export function pointsFor({ double }: View, { fooled }: Verdict): number {
  return double ? 2 * fooled : fooled;
}
