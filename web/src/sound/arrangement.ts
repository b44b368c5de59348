// Turns a style and a mood into notes, bar by bar and without end.
import type { Drum, Note, Pitched } from "./instruments";
import { above, type Chord, chordsOf, cyclic, pitchOf, STEPS, strokesOf } from "./notation";
import { picker, type SoloNote, solo } from "./solo";
import type { Groove, Style, Tune } from "./styles";

export const MOODS = ["lobby", "thinking", "hurry", "reveal", "finale"] as const;
export type Mood = (typeof MOODS)[number];

/** Eight bars. */
interface Section {
  chords: "theme" | "bridge" | "finale";
  /** `hints` are a solo's every second bar. */
  melody: "written" | "solo" | "hints";
  /** Which of the style's two leads plays it. */
  lead: 0 | 1;
  band: "calm" | "busy";
}

const BARS = 8;
const section = (
  chords: Section["chords"],
  melody: Section["melody"],
  lead: Section["lead"],
  band: Section["band"],
): Section => ({ chords, melody, lead, band });

/** Each mood's sections, and its tempo against the lobby's. */
const FORMS: Record<Mood, { sections: Section[]; pace: number }> = {
  lobby: {
    sections: [
      section("theme", "written", 0, "busy"),
      section("bridge", "solo", 1, "busy"),
      section("theme", "solo", 0, "busy"),
      section("bridge", "hints", 1, "calm"),
      section("theme", "written", 1, "busy"),
      section("bridge", "solo", 0, "busy"),
      section("theme", "hints", 1, "calm"),
    ],
    pace: 1,
  },
  thinking: {
    sections: [
      section("theme", "hints", 1, "calm"),
      section("bridge", "solo", 1, "calm"),
      section("theme", "written", 1, "calm"),
      section("bridge", "hints", 0, "calm"),
      section("theme", "solo", 1, "busy"),
    ],
    pace: 0.92,
  },
  hurry: { sections: [section("theme", "solo", 1, "busy")], pace: 1 },
  reveal: {
    sections: [section("bridge", "hints", 1, "calm"), section("theme", "hints", 1, "calm")],
    pace: 1.08,
  },
  finale: {
    sections: [section("finale", "written", 0, "busy"), section("finale", "solo", 1, "busy")],
    pace: 1.14,
  },
};

/** Semitones from the written key, for one take after another. */
const KEYS = [0, -2, 1, -4, -1, 2, -3];
/** At this tempo every second beat falls on a second of the countdown. */
const HURRY_TEMPO = 120;
const [LOWEST_BASS, LOWEST_CHORD] = [38, 55];

/** One playing of a mood. Each `take` has its own key, first section, accompaniment and solos. */
export class Arrangement {
  readonly barSeconds: number;
  /** From 0 for C to 11 for B. */
  readonly tonic: number;
  private readonly shift: number;
  private readonly scale: number[];

  constructor(
    private readonly style: Style,
    private readonly mood: Mood,
    private readonly take: number,
  ) {
    this.barSeconds = 240 / (mood === "hurry" ? HURRY_TEMPO : style.tempo * FORMS[mood].pace);
    this.shift = cyclic(KEYS, take);
    this.scale = chordsOf(style.scale).map(({ root }) => root);
    this.tonic = above(0, cyclic(this.scale, 0) + this.shift);
  }

  /** The notes of a bar, timed from its start. */
  bar(index: number): Note[] {
    return this.mood === "hurry" ? this.hurryBar(index) : this.sectionBar(index);
  }

  private sectionBar(index: number): Note[] {
    const { style, mood, take } = this;
    const [number, bar] = [Math.floor(index / BARS), index % BARS];
    // A lobby and a finale open with their tune.
    const part = cyclic(FORMS[mood].sections, mood === "lobby" || mood === "finale" ? number : number + take);
    const seed = 7919 * take + 101 * number + 13 * MOODS.indexOf(mood) + style.tempo;
    const tune = part.chords === "finale" ? style.finale : style.theme;
    const chords = chordsOf(part.chords === "bridge" ? style.bridge : tune.chords);
    const chord = cyclic(chords, bar);
    const turn = bar + picker(seed)([0, 1, 2, 3]);
    const isBusy = part.band === "busy";
    const melody = this.melody(part, tune, chords, seed, bar);
    return [
      ...this.bass(cyclic(style.bass[part.band], turn), chord, cyclic(chords, bar + 1)),
      // A reveal holds its chords, under the narrator.
      ...(mood === "reveal"
        ? this.chords("strings", "x", chord)
        : this.chords(style.chords.instrument, cyclic(style.chords[part.band], turn), chord)),
      ...melody.map((note) => this.note(style.leads[part.lead], note, isBusy ? 1 : 0.75)),
      ...(mood === "finale" ? melody.map((note) => this.note("horn", { ...note, pitch: note.pitch - 12 }, 0.6)) : []),
      ...this.drums(style.drums[part.band]),
      ...this.drums(bar === BARS - 1 ? style.drums.fill : {}),
      ...this.drums(isBusy && bar % (mood === "finale" ? 4 : BARS) === 0 ? { crash: "x" } : {}),
    ];
  }

  /** Five bars fill the last ten seconds: the first chord climbs a semitone with each, and the drums close in. */
  private hurryBar(index: number): Note[] {
    const { style, take } = this;
    const climb = Math.min(index, 4);
    const home = cyclic(chordsOf(style.theme.chords), 0);
    const chord = { ...home, root: home.root + climb };
    const figure = cyclic(["12321232", "13231323", "32123212"], take);
    const lead = strokesOf(figure).map((stroke) => {
      const pitch = above(67, home.root) + climb + cyclic(chord.intervals, Number(stroke.sign) - 1);
      return this.note(style.leads[1], { ...stroke, pitch }, 0.7);
    });
    const snare = cyclic([".", "...o", ".o.o", "oooooooo", "ooooooooxoxoxxxx"], climb);
    return [
      ...this.bass("11111111", chord, chord),
      ...this.chords(style.chords.instrument, "x--x--x-", chord),
      ...lead,
      ...this.drums({ ...style.drums.busy, rim: "x.x.", snare }),
    ];
  }

  private melody(part: Section, tune: Tune, chords: Chord[], seed: number, bar: number): SoloNote[] {
    if (part.melody === "written") {
      const strokes = strokesOf(cyclic(tune.melody.split("|"), bar));
      return strokes.map((stroke) => ({ ...stroke, pitch: pitchOf(stroke.sign) }));
    }
    // A finale is in the major, whatever the key: its solos keep to the chords.
    const notes = cyclic(solo(chords, part.chords === "finale" ? [] : this.scale, seed), bar);
    return part.melody === "solo" || bar % 2 === 1 ? notes : [];
  }

  private bass(pattern: string, { root, intervals }: Chord, next: Chord): Note[] {
    const low = above(LOWEST_BASS, root);
    const pitches: Record<string, number> = {
      3: low + cyclic(intervals, 1),
      5: low + cyclic(intervals, 2),
      8: low + 12,
      a: above(LOWEST_BASS, next.root) - 1,
    };
    return strokesOf(pattern).map((stroke) =>
      this.note(this.style.bass.instrument, { ...stroke, pitch: pitches[stroke.sign] ?? low }, 1),
    );
  }

  /** Every chord lies within the same octave, so that its voices move little. */
  private chords(instrument: Pitched, pattern: string, { root, intervals }: Chord): Note[] {
    const voices = intervals.map((interval) => above(LOWEST_CHORD, root + interval)).sort((a, b) => a - b);
    const ladder = [...voices, cyclic(voices, 0) + 12];
    return strokesOf(pattern).flatMap((stroke) =>
      stroke.sign === "x"
        ? voices.map((pitch) => this.note(instrument, { ...stroke, pitch }, 0.42))
        : this.note(
            instrument,
            { ...stroke, steps: stroke.steps + 2, pitch: cyclic(ladder, Number(stroke.sign) - 1) },
            0.65,
          ),
    );
  }

  private drums(groove: Groove): Note[] {
    return Object.entries(groove).flatMap(([drum, pattern]) =>
      strokesOf(pattern).map(({ sign, step }) => ({
        instrument: drum as Drum,
        pitch: 0,
        at: this.seconds(step),
        length: 0,
        force: sign === "x" ? 1 : 0.55,
      })),
    );
  }

  private note(instrument: Pitched, { pitch, step, steps }: SoloNote, force: number): Note {
    const at = this.seconds(step);
    const length = 0.92 * (this.seconds(step + steps) - at);
    return { instrument, pitch: pitch + this.shift, at, length, force: step % 4 === 0 ? force : 0.85 * force };
  }

  private seconds(step: number): number {
    return ((step + (step % 4 === 2 ? this.style.swing : 0)) * this.barSeconds) / STEPS;
  }
}
