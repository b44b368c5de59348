// The notation in which `styles.ts` is written. Pitches are MIDI numbers: 60 is C4.

/** A bar has so many steps, each a sixteenth note. */
export const STEPS = 16;

export interface Chord {
  /** From 0 for C to 11 for B. */
  root: number;
  /** Semitones above the root: the root, third, fifth and perhaps a fourth note. */
  intervals: readonly number[];
}

/** One sign of a bar's pattern, with its place and length in steps. */
export interface Stroke {
  sign: string;
  step: number;
  steps: number;
}

const LETTERS = "C D EF G A B";
const QUALITIES: Record<string, number[]> = {
  "": [0, 4, 7],
  m: [0, 3, 7],
  "6": [0, 4, 7, 9],
  m6: [0, 3, 7, 9],
  "7": [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
  maj7: [0, 4, 7, 11],
  m7b5: [0, 3, 6, 10],
};

function split(symbol: string): [semitone: number, rest: string] {
  const [, letter, accidental, rest = ""] = /^([A-G])([#b]?)(.*)$/.exec(symbol) ?? [];
  if (!letter) throw new Error(`${symbol} is no note`);
  return [LETTERS.indexOf(letter) + Number(accidental === "#") - Number(accidental === "b"), rest];
}

/** `F#5` is 78. */
export function pitchOf(name: string): number {
  const [semitone, octave] = split(name);
  return semitone + 12 * (Number(octave) + 1);
}

/** One chord a bar, as in `Dm7 G7 C`. */
export function chordsOf(symbols: string): Chord[] {
  return symbols.split(" ").map((symbol) => {
    const [root, quality] = split(symbol);
    const intervals = QUALITIES[quality];
    if (!intervals) throw new Error(`${symbol} is no chord`);
    return { root, intervals };
  });
}

/** The signs share a bar evenly. `.` is a rest, and `-` holds the sign before it. */
export function strokesOf(bar: string): Stroke[] {
  const signs = bar.includes(" ") ? bar.split(" ") : [...bar];
  const each = STEPS / signs.length;
  return signs.flatMap((sign, index) => {
    if (sign === "." || sign === "-") return [];
    let held = 1;
    while (signs[index + held] === "-") held++;
    return { sign, step: index * each, steps: held * each };
  });
}

/** The item at `index` of a list that repeats for ever. */
export function cyclic<T>(list: readonly T[], index: number): T {
  return list[index % list.length] as T;
}

/** The lowest pitch from `floor` on that has the name of `pitch`. */
export function above(floor: number, pitch: number): number {
  return floor + ((((pitch - floor) % 12) + 12) % 12);
}
