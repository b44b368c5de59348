// Short sounds. Their pitches are semitones above the music's tonic, and leave out the third, so they fit major and minor.
import type { Drum, Note, Pitched } from "./instruments";

/** Notes one after another, `gap` seconds apart. The last rings for `ring`. */
function phrase(instrument: Pitched, pitches: number[], gap: number, ring: number, force = 1): Note[] {
  return pitches.map((pitch, index) => {
    return { instrument, pitch, at: index * gap, length: index < pitches.length - 1 ? gap : ring, force };
  });
}

function hit(instrument: Drum, at = 0, force = 1): Note {
  return { instrument, pitch: 0, at, length: 0, force };
}

function times(count: number, note: (share: number, index: number) => Note): Note[] {
  return Array.from({ length: count }, (_, index) => note(index / count, index));
}

const fanfare = (): Note[] => [
  ...phrase("trumpet", [7, 7, 7, 12], 0.13, 0.8),
  ...phrase("horn", [-5, -5, -5, 0], 0.13, 0.8),
  hit("crash", 0.39),
  hit("kick", 0.39),
];

const EFFECTS = {
  tick: () => phrase("marimba", [19], 0, 0.04, 0.8),
  tap: () => phrase("marimba", [12], 0, 0.1),
  join: () => phrase("vibes", [7, 12], 0.09, 0.2),
  start: () => [...phrase("marimba", [0, 7, 12, 19], 0.08, 0.25), hit("kick", 0.24, 0.7)],
  reveal: () => [...phrase("vibes", [0, 7, 12, 14, 19], 0.05, 0.4, 0.7), hit("crash", 0.2, 0.7)],
  good: () => [...phrase("trumpet", [7, 12], 0.12, 0.5), ...phrase("bell", [19, 24], 0.12, 0.5), hit("crash", 0.12)],
  bad: () => phrase("trumpet", [-5, -6, -7, -8], 0.2, 0.6, 1.4),
  card: () => [hit("brush"), hit("rim", 0.03, 0.6)],
  splash: () => [hit("splash")],
  boom: () => [hit("boom")],
  whoosh: () => [hit("whoosh")],
  stamp: () => [hit("kick"), hit("clap"), ...phrase("horn", [-6, -12], 0.16, 0.4, 1.8)],
  drumroll: () => times(36, (share) => hit("snare", 1.5 * share, 0.2 + 0.55 * share)),
  applause: () =>
    times(110, (share) => hit("clap", 3 * share + 0.1 * Math.random(), 0.5 * (1 - share) * Math.random())),
  win: fanfare,
  fanfare,
} satisfies Record<string, () => Note[]>;

export type Effect = keyof typeof EFFECTS;
export const EFFECT_NAMES = Object.keys(EFFECTS) as Effect[];

/** `tonic` is from 0 for C to 11 for B. */
export function effectNotes(effect: Effect, tonic: number): Note[] {
  return EFFECTS[effect]().map((note) => ({ ...note, pitch: 60 + tonic + note.pitch }));
}
