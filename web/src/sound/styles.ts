// Each game's music. The tunes are model-written.
import type { Kind } from "../wire/kind";
import type { Drum, Pitched } from "./instruments";

/** Chord symbols, and a melody in eighth notes with `|` between the bars. */
export interface Tune {
  chords: string;
  melody: string;
}

/** A bar for each drum: `x` is a stroke, and `o` a soft one. */
export type Groove = Partial<Record<Drum, string>>;

export interface Style {
  /** Beats a minute, in the lobby. */
  tempo: number;
  /** How late every second eighth note comes, in steps. */
  swing: number;
  /** The notes of the key, from the tonic. Solos pass over them. */
  scale: string;
  theme: Tune;
  /** The chords of the second part. */
  bridge: string;
  finale: Tune;
  /** The first plays the theme. */
  leads: [Pitched, Pitched];
  /** Bars of chord notes: `1`, `3`, `5`, the octave `8`, and `a` for a semitone below the next chord's root. */
  bass: { instrument: Pitched; calm: string[]; busy: string[] };
  /** Bars in which `x` is the whole chord, and a digit one of its notes. */
  chords: { instrument: Pitched; calm: string[]; busy: string[] };
  drums: { calm: Groove; busy: Groove; fill: Groove };
}

/** Swing in a back room: a walking bass, brushes and a muted trumpet. */
const bluff: Style = {
  tempo: 118,
  swing: 0.62,
  scale: "D E F G A Bb C",
  theme: {
    chords: "Dm6 Dm6 Gm7 Gm7 Bb7 A7 Dm6 A7",
    melody:
      "D5 . F5 G#5 A5 - . F5|D5 - . A4 B4 D5 . .|G5 . Bb5 A5 G5 - . F5|D5 - - - . . F5 G5|" +
      "Ab5 - F5 D5 . Bb4 D5 F5|E5 - C#5 A4 . G5 F5 E5|D5 - . F5 D5 B4 A4 .|. . E5 . C#5 . A4 .",
  },
  bridge: "Gm7 C7 Fmaj7 Bbmaj7 Em7b5 A7 Dm6 A7",
  finale: {
    chords: "D6 B7 Em7 A7",
    melody: "A4 D5 F#5 A5 - - F#5 A5|B5 - A5 F#5 D#5 - . F#5|G5 - B5 G5 E5 - D5 E5|A5 . A5 . G5 E5 C#5 .",
  },
  leads: ["trumpet", "vibes"],
  bass: {
    instrument: "upright",
    calm: ["1--.5--.", "1--.5-a-", "1--35--."],
    busy: ["135a", "853a", "1-3-5-8a", "153a"],
  },
  chords: { instrument: "piano", calm: ["x--x----", "...x---."], busy: ["x-.x--..", "..x..x--", ".x-.x-.."] },
  drums: {
    calm: { ride: "o.ooo.oo", brush: ".x.x" },
    busy: { ride: "x.xox.xo", brush: ".x.x", kick: "o..oo..." },
    fill: { snare: "...o.oxo" },
  },
};

/** A studio's disco: octaves in the bass, four on the floor and a synthesiser. */
const quiz: Style = {
  tempo: 124,
  swing: 0,
  scale: "A B C D E F G",
  theme: {
    chords: "Am7 Am7 Fmaj7 G Am7 Am7 Dm7 E7",
    melody:
      "A4 . C5 E5 . A5 . G5|E5 - . D5 E5 . C5 .|A4 . C5 F5 . A5 . G5|D5 - - B4 D5 . G5 .|" +
      "A4 . C5 E5 . A5 . B5|C6 - B5 A5 . E5 G5 .|F5 - . A5 F5 . D5 .|E5 . G#5 . B5 - - .",
  },
  bridge: "Fmaj7 G Em7 Am7 Dm7 G Cmaj7 E7",
  finale: {
    chords: "A E F#m7 D",
    melody: "E5 . E5 C#5 E5 - A5 -|G#5 - E5 B4 E5 - - .|F#5 . F#5 C#5 F#5 - A5 -|F#5 - E5 D5 . D5 E5 F#5",
  },
  leads: ["synth", "marimba"],
  bass: {
    instrument: "synthBass",
    calm: ["1-.1-.1-..1-5-8-", "1-.1-.1-1-..1-5-"],
    busy: ["18181818", "1-8-1-881-8-5-8-", "1818185a"],
  },
  chords: {
    instrument: "pluck",
    calm: ["1.3.2.4.1.3.2.4.", "1..3..4.2..3..4."],
    busy: ["..x-..x-..x-.x-.", "x-.x-.x-..x-..x-"],
  },
  drums: {
    calm: { kick: "oooo", hat: ".o.o.o.o", rim: "...o" },
    busy: { kick: "xxxx", hat: "o.x.o.xoo.x.o.xo", clap: ".x.x" },
    fill: { snare: "..........o.ooxx" },
  },
};

/** A bossa nova for a holiday's slides: guitar, flute and shaker. */
const photos: Style = {
  tempo: 128,
  swing: 0,
  scale: "F G A Bb C D E",
  theme: {
    chords: "Fmaj7 Dm7 Gm7 C7 Am7 D7 Gm7 C7",
    melody:
      "A5 - - G5 - E5 F5 -|D5 - . D5 F5 A5 C6 -|Bb5 - - A5 - F5 D5 -|E5 - - - . . G5 A5|" +
      "C6 - - A5 - G5 E5 -|F#5 - - A5 - - D5 .|F5 - G5 Bb5 - A5 G5 -|E5 - G5 - - - . .",
  },
  bridge: "Bbmaj7 Bbm6 Am7 Dm7 Gm7 C7 Fmaj7 F7",
  finale: {
    chords: "F6 Bbmaj7 C7 F6",
    melody: "C5 F5 . A5 . C6 - A5|Bb5 - . F5 . D5 F5 A5|G5 - . Bb5 . G5 E5 G5|F5 - A5 F5 - - . .",
  },
  leads: ["flute", "piano"],
  bass: { instrument: "upright", calm: ["1---5---", "1--15---"], busy: ["1--55--1", "1--15--a"] },
  chords: { instrument: "guitar", calm: ["1234-32-", "x--3-x--"], busy: ["x-x--x--", ".x-x--x-"] },
  drums: {
    calm: { shaker: "xoooxooo", rim: "o..o..o." },
    busy: { shaker: "xoxxxoxx", rim: "x..x..x.", kick: "o..oo..o" },
    fill: { tom: "....o.oo" },
  },
};

/** A duel in a western: a gallop, a twanging guitar and a whistle. */
const war: Style = {
  tempo: 104,
  swing: 0,
  scale: "E F# G A B C D",
  theme: {
    chords: "Em Em D D C C B7 B7",
    melody:
      "E5 - - B4 E5 F#5 G5 -|B5 - - - G5 - E5 -|F#5 - - D5 F#5 G5 A5 -|F#5 - - - D5 - . .|" +
      "E5 - - C5 E5 F#5 G5 -|C6 - B5 - G5 - E5 -|F#5 - - G5 F#5 - D#5 -|B4 - - - - - . .",
  },
  bridge: "Am Em Am Em C G Am B7",
  finale: {
    chords: "E A B7 E",
    melody: "B4 E5 G#5 B5 - - G#5 B5|C#6 - - A5 E5 - A5 C#6|B5 - A5 - F#5 - D#5 F#5|E5 - G#5 E5 - - . .",
  },
  leads: ["whistle", "twang"],
  bass: { instrument: "upright", calm: ["1--.5--.", "1--15--."], busy: ["1515", "1-5-1-35", "151a"] },
  chords: { instrument: "guitar", calm: ["12321232", "1-23x---"], busy: ["x-x-x--xx-x-x---", ".x.x.x.x"] },
  drums: {
    calm: { rim: "o.o.o.ooo.o.o.oo", tom: "o..." },
    busy: { brush: "x.oox.oox.oox.oo", kick: "x.x.", snare: ".o.o" },
    fill: { snare: "........o.ooxoxx" },
  },
};

/** A night at sea: a low pulse, strings, a horn and a sonar's ping. */
const battleship: Style = {
  tempo: 92,
  swing: 0,
  scale: "C D Eb F G Ab Bb",
  theme: {
    chords: "Cm Cm Ab Ab Fm Fm G G",
    melody:
      "C5 - - - G4 - C5 D5|Eb5 - - - D5 - C5 -|Eb5 - - - Ab4 - C5 Eb5|Ab5 - - - G5 - Eb5 -|" +
      "F5 - - - C5 - F5 G5|Ab5 - G5 - F5 - C5 -|D5 - - - G5 - F5 -|D5 - - - B4 - - .",
  },
  bridge: "Ab Eb Bb Cm Ab Eb Fm G",
  finale: {
    chords: "C Ab Bb C",
    melody: "G4 C5 E5 G5 - - E5 G5|Ab5 - - Eb5 C5 - Eb5 Ab5|Bb5 - - F5 D5 - F5 Bb5|C6 - - - G5 - E5 -",
  },
  leads: ["horn", "bell"],
  bass: {
    instrument: "synthBass",
    calm: ["1-1-....1-1-....", "1-.1-.1-1-....5-"],
    busy: ["11111151", "1-111-111-115-8-"],
  },
  chords: { instrument: "strings", calm: ["x"], busy: ["x", "x--x--x-"] },
  drums: {
    calm: { tom: "o..o....", hat: "..o...o." },
    busy: { tom: "x..o..x.", kick: "x.x.", snare: "....o.......o.oo", hat: "oooooooo" },
    fill: { tom: "........o.o.xoxx" },
  },
};

/** Rock for a stadium: stamping, clapping and brass. */
const tournament: Style = {
  tempo: 132,
  swing: 0,
  scale: "G A B C D E F",
  theme: {
    chords: "G G F C G G F D",
    melody:
      "G4 . G4 B4 D5 - . D5|G5 - F5 D5 - - . .|F5 - . F5 C5 - A4 C5|E5 - - D5 C5 - . .|" +
      "G4 . G4 B4 D5 - . D5|G5 - A5 B5 - - G5 .|A5 - . A5 F5 - C5 F5|F#5 - A5 - D5 - - .",
  },
  bridge: "Em C G D Em C Am D",
  finale: {
    chords: "G C D G",
    melody: "D5 . D5 D5 G5 - B5 -|C6 - - G5 E5 - G5 C6|A5 - - F#5 D5 - F#5 A5|G5 - B5 G5 - - . .",
  },
  leads: ["trumpet", "twang"],
  bass: { instrument: "synthBass", calm: ["11..11..", "11..11.5"], busy: ["11111111", "1111155a"] },
  chords: { instrument: "organ", calm: ["x", "x--x----"], busy: ["x--x--x-", "x-.x-.x."] },
  drums: {
    calm: { kick: "oo..oo..", clap: ".o.o" },
    busy: { kick: "x..xx...", snare: ".x.x", hat: "xoxoxoxo" },
    fill: { tom: "........xoxoxoxx" },
  },
};

const STYLES = { bluff, quiz, photos, war, battleship, tournament };
export const STYLE_NAMES = Object.keys(STYLES) as Kind[];

/** A game without music of its own gets Bluff's. */
export function styleOf(game: Kind): Style {
  return (STYLES as Partial<Record<string, Style>>)[game] ?? bluff;
}
