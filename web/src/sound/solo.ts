// Makes up eight bars of melody over given chords: a motif, its answers, and a long note to end each half.
import { above, type Chord, cyclic, strokesOf } from "./notation";

export interface SoloNote {
  pitch: number;
  step: number;
  steps: number;
}

const RHYTHMS = ["x-xxx-..", "x.xx-x-.", ".xxxx-x-", "x--xx-x-", "x-.x-xx-", "..xxxxx-", "xx-x--x.", "x--x--x-"];
const ENDINGS = ["x---....", "x-x---..", "xx----..", "x--x---."];
const MOVES = [-2, -1, -1, -1, 1, 1, 1, 2];
const [LOWEST, HIGHEST] = [67, 84];

/** The same seed gives the same picks. */
export function picker(seed: number): <T>(list: readonly T[]) => T {
  let state = seed;
  return (list) => {
    state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x9e3779b9;
    return cyclic(list, state >>> 12);
  };
}

/** On a beat only the chord's notes; between beats also those of the scale that rub against none of them. */
function allowed({ root, intervals }: Chord, scale: number[], onBeat: boolean): number[] {
  const inChord = (pitch: number): boolean => intervals.includes(above(0, pitch - root));
  const passes = (pitch: number): boolean => scale.includes(pitch % 12) && !inChord(pitch - 1) && !inChord(pitch + 1);
  const range = Array.from({ length: HIGHEST - LOWEST + 1 }, (_, index) => LOWEST + index);
  return range.filter((pitch) => inChord(pitch) || (!onBeat && passes(pitch)));
}

export function solo(chords: Chord[], scale: number[], seed: number): SoloNote[][] {
  const pick = picker(seed);
  const motif = (rhythms: string[]): { rhythm: string; moves: number[] } => ({
    rhythm: pick(rhythms),
    moves: Array.from({ length: 8 }, () => pick(MOVES)),
  });
  const [call, answer, turn] = [motif(RHYTHMS), motif(RHYTHMS), motif(RHYTHMS)];
  let pitch = pick([72, 74, 76, 79]);
  return [call, answer, call, motif(ENDINGS), call, answer, turn, motif(ENDINGS)].map(({ rhythm, moves }, bar) =>
    strokesOf(rhythm).map(({ step, steps }, index) => {
      const pitches = allowed(cyclic(chords, bar), scale, step % 4 === 0 || steps > 2);
      const move = cyclic(moves, index);
      const higher = pitches.filter((other) => other > pitch);
      const lower = pitches.filter((other) => other < pitch).reverse();
      const [ahead, back] = move > 0 ? [higher, lower] : [lower, higher];
      pitch = ahead[Math.abs(move) - 1] ?? back[0] ?? pitch;
      return { pitch, step, steps };
    }),
  );
}
