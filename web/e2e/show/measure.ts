import type * as Sound from "../../src/sound";

export interface Levels {
  name: string;
  /** In dBFS. */
  peak: number;
  /** In LUFS: K-weighted as in ITU-R BS.1770, without its gate, on two speakers. */
  loudness: number;
  /** The longest stretch below −60 dBFS, in seconds. */
  silence: number;
  /** The loudness of each twentieth of a second, as an amplitude. */
  envelope: number[];
}

export interface Measured {
  pieces: Levels[];
  effects: Levels[];
  /** A finale under the loudest effects, and a piece as it is and under the narrator. */
  pileUp: Levels;
  plain: Levels;
  ducked: Levels;
}

/** Runs in the page: renders the built `sound.js` offline, at full volume. */
export async function measure(seconds: number): Promise<Measured> {
  const sound: typeof Sound = await import(new URL("sound.js", location.href).href);
  const RATE = 24_000;
  const WINDOW = RATE / 20;
  const decibels = (power: number): number => 10 * Math.log10(power);

  /** `start` may return what keeps it playing, which is called once a second. */
  async function render(name: string, length: number, start: (mixer: Sound.Mixer) => unknown): Promise<Levels> {
    const audio = new OfflineAudioContext(2, length * RATE, RATE);
    const [output, channels] = [new GainNode(audio), new ChannelMergerNode(audio, { numberOfInputs: 2 })];
    output.connect(channels, 0, 0).connect(audio.destination);
    output
      .connect(new BiquadFilterNode(audio, { type: "highshelf", frequency: 1500, gain: 4 }))
      .connect(new BiquadFilterNode(audio, { type: "highpass", frequency: 38, Q: -6 }))
      .connect(channels, 0, 1);
    const mixer = new sound.Mixer(output);
    mixer.setVolumes({ music: 1, effects: 1, narrator: 1 });
    const advance = start(mixer);
    for (let second = 1; second < length && advance instanceof Function; second++) {
      void audio.suspend(second).then(() => {
        advance();
        return audio.resume();
      });
    }
    const rendered = await audio.startRendering();
    const [raw, weighted] = [rendered.getChannelData(0), rendered.getChannelData(1)];
    const powers = Array.from(
      { length: length * 20 },
      (_, at) => weighted.subarray(at * WINDOW, (at + 1) * WINDOW).reduce((sum, x) => sum + x * x, 0) / WINDOW,
    );
    let [quiet, longest] = [0, 0];
    for (const power of powers) {
      quiet = decibels(power) < -60 ? quiet + 1 : 0;
      longest = Math.max(longest, quiet);
    }
    return {
      name,
      peak: decibels(raw.reduce((most, x) => Math.max(most, x * x), 0)),
      loudness: -0.691 + decibels((2 * powers.reduce((sum, power) => sum + power)) / powers.length),
      silence: longest / 20,
      envelope: powers.map(Math.sqrt),
    };
  }

  function perform(mixer: Sound.Mixer, game: Sound.Piece["game"], mood: Sound.Mood, take: number): () => void {
    const performance = new sound.Performance(mixer.music, new sound.Arrangement(sound.styleOf(game), mood, take));
    performance.advance();
    return () => performance.advance();
  }
  const strike = (mixer: Sound.Mixer, effect: Sound.Effect): void =>
    sound.playNotes(mixer.effects, sound.effectNotes(effect, 0), 0.3);

  const pieces = sound.STYLE_NAMES.flatMap((game, take) =>
    sound.MOODS.map((mood) => render(`${game} ${mood}`, seconds, (mixer) => perform(mixer, game, mood, take))),
  );
  return {
    pieces: await Promise.all(pieces),
    effects: await Promise.all(sound.EFFECT_NAMES.map((name) => render(name, 2, (mixer) => strike(mixer, name)))),
    pileUp: await render("pile-up", 2, (mixer) => {
      for (const effect of ["win", "applause", "boom", "stamp"] as const) strike(mixer, effect);
      return perform(mixer, "quiz", "finale", 0);
    }),
    plain: await render("plain", 3, (mixer) => perform(mixer, "bluff", "lobby", 0)),
    ducked: await render("ducked", 3, (mixer) => {
      mixer.duck(true);
      return perform(mixer, "bluff", "lobby", 0);
    }),
  };
}
