import { useEffect, useState } from "preact/hooks";
import { useDraft } from "../../core";
import { millisLeft, reducedMotion, type Timer } from "../../ui";
import type { Reveal, Verdict } from "../../wire/bluff";
import type { Props } from "./props";

/** An option is shown alone, then with those who picked it. A lie is then exposed, and the truth gets a drum roll. */
export type Moment = "wording" | "believers" | "exposed" | "drumroll";

export interface Beat {
  verdict: Verdict;
  moment: Moment;
  /** In milliseconds from the start of the reveal. */
  starts: number;
  ends: number;
}

// In milliseconds. With `fittedTimers` the server adds up the same lengths for the reveal's timer.
type Moments = Partial<Record<Moment, number>>;
const BELIEVED_LIE: Moments = { wording: 2000, believers: 2000, exposed: 2500 };
const UNPICKED_LIE: Moments = { exposed: 2500 };
const TRUTH: Moments = { wording: 2000, believers: 2000, drumroll: 2000 };
/** The truth with its explanation, and the most that it takes of a short timer. */
const SUMMARY = 9000;
const SUMMARY_SHARE = 0.38;

function momentsOf({ source, pickers }: Verdict): Moments {
  if (source === "truth") return TRUTH;
  if (pickers.length > 0) return BELIEVED_LIE;
  return source === "player" ? UNPICKED_LIE : {};
}

function lengthOf(verdicts: Verdict[]): number {
  return verdicts.flatMap((verdict) => Object.values(momentsOf(verdict))).reduce((sum, millis) => sum + millis, 0);
}

/** Under a timer that is too short, the lies that nobody picked go first, and then the beats shrink. */
function script(reveal: Reveal, timer: Timer | null): Beat[] {
  if (reveal.void) return [];
  const available = timer ? timer.length - Math.min(SUMMARY, timer.length * SUMMARY_SHARE) : Number.POSITIVE_INFINITY;
  const staged = reveal.verdicts.filter(({ staged }) => staged);
  const shown = lengthOf(staged) <= available ? staged : staged.filter((one) => momentsOf(one) !== UNPICKED_LIE);
  const scale = Math.min(1, available / lengthOf(shown));
  let ends = 0;
  return shown.flatMap((verdict) =>
    Object.entries(momentsOf(verdict)).map(([moment, millis]) => {
      const starts = ends;
      ends += millis * scale;
      return { verdict, moment: moment as Moment, starts, ends };
    }),
  );
}

interface Show {
  /** Undefined after the last, and once this screen has skipped them. */
  beat: Beat | undefined;
  skip: () => void;
  /** This screen has skipped ahead, and the others have yet to learn the truth. */
  isAhead: boolean;
}

/** All screens follow the countdown, which keeps them in step. */
export function useShow({ timer, table, view, tv }: Props, reveal: Reveal): Show {
  const clock = (): number | null => timer && timer.length - millisLeft(timer);
  const [beats] = useState(() => script(reveal, timer));
  const [elapsed, setElapsed] = useState(() => clock() ?? 0);
  const [seen, setSeen] = useDraft("bluff.show", `${table.id}.${view.round}`, false);
  // Reduced motion goes straight to the results, but a TV must not give the truth away to a room that waits for it.
  const isSkipped = seen || (reducedMotion() && !(tv && timer));
  const beat = isSkipped && !timer ? undefined : beats.find(({ ends }) => ends > elapsed);
  useEffect(() => {
    if (!beat) return setSeen(true);
    if (table.paused) return;
    // A restart of the server can set the countdown back.
    const now = Math.max(beat.starts, clock() ?? 0);
    const next = setTimeout(() => setElapsed(Math.max(now, beat.ends)), beat.ends - now);
    return () => clearTimeout(next);
  }, [beat, table.paused]);
  const current = reveal.verdicts.find(({ option }) => option === beat?.verdict.option);
  return {
    beat: isSkipped ? undefined : beat && current && { ...beat, verdict: current },
    skip: () => setSeen(true),
    isAhead: isSkipped && beat !== undefined,
  };
}
