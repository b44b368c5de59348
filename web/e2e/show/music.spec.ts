import { Arrangement, MOODS } from "../../src/sound/arrangement";
import { STYLE_NAMES, styleOf } from "../../src/sound/styles";
import { expect, test } from "../harness";
import { type Levels, measure } from "./measure";

/** Of each piece. A longer run hears more of its sections. */
const SECONDS = Number(process.env.MUSIC_SECONDS ?? 6);

function correlation(a: number[], b: number[]): number {
  const centred = (list: number[]): number[] => list.map((x) => x - list.reduce((sum, y) => sum + y) / list.length);
  const dot = (p: number[], q: number[]): number => p.reduce((sum, x, at) => sum + x * (q[at] ?? 0), 0);
  const [x, y] = [centred(a), centred(b)];
  return dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y));
}

function span(all: Levels[], figure: "peak" | "loudness" | "silence"): string {
  const values = all.map((levels) => levels[figure]);
  return `${figure} ${Math.min(...values).toFixed(2)} to ${Math.max(...values).toFixed(2)}`;
}

test("rendered offline, no sound clips, and all pieces are about as loud, never silent and unlike", async ({
  party,
}) => {
  const page = await party.device();
  await page.goto("./");
  const { pieces, effects, pileUp, plain, ducked } = await page.evaluate(measure, SECONDS);
  const likeness = Math.max(
    ...pieces.flatMap((a, at) => pieces.slice(at + 1).map((b) => correlation(a.envelope, b.envelope))),
  );
  const ducking = plain.loudness - ducked.loudness;
  console.log(
    `${pieces.length} pieces: ${span(pieces, "peak")} dBFS, ${span(pieces, "loudness")} LUFS, ${span(pieces, "silence")} s,`,
    `likeness ${likeness.toFixed(2)}. Effects: ${span(effects, "peak")} dBFS, all at once ${pileUp.peak.toFixed(1)}.`,
    `Ducking: ${ducking.toFixed(1)} dB.`,
  );
  const names = (all: Levels[], isWrong: (levels: Levels) => boolean): string[] =>
    all.filter(isWrong).map(({ name }) => name);
  expect(names([...pieces, ...effects, pileUp], ({ peak }) => !(peak < -1 && peak > -24))).toEqual([]);
  expect(names(pieces, ({ loudness }) => loudness < -22 || loudness > -15)).toEqual([]);
  expect(names(pieces, ({ silence }) => silence > 0.3)).toEqual([]);
  expect(likeness).toBeLessThan(0.95);
  expect(ducking).toBeGreaterThan(8);
});

test("every bar has bass, chords and drums, and an evening's thinking repeats no solo", () => {
  const TAKES = 30;
  for (const game of STYLE_NAMES) {
    const style = styleOf(game);
    const bars = (mood: (typeof MOODS)[number], take: number, count: number) =>
      Array.from({ length: count }, (_, bar) => new Arrangement(style, mood, take).bar(bar));
    for (const mood of MOODS) {
      const thin = bars(mood, 1, 56).filter((notes) => {
        const plays = (...instruments: string[]) => notes.some(({ instrument }) => instruments.includes(instrument));
        const isWhole = plays(style.bass.instrument) && plays(style.chords.instrument, "strings");
        return !isWhole || !notes.some(({ length }) => length === 0) || notes.some(({ pitch }) => Number.isNaN(pitch));
      });
      expect(thin, `${game} ${mood}`).toEqual([]);
    }
    // Only the written tune may come back, and it is one section of five.
    const melodies = Array.from({ length: TAKES }, (_, take) => bars("thinking", take, 24)).flatMap((take) =>
      [0, 8, 16].map((first) =>
        take
          .slice(first, first + 8)
          .flat()
          .filter(({ instrument }) => style.leads.some((lead) => lead === instrument))
          .map(({ pitch }, at, notes) => pitch - (notes[at - 1]?.pitch ?? pitch))
          .join(),
      ),
    );
    expect(new Set(melodies).size, game).toBe((melodies.length * 4) / 5 + 1);
  }
});
