// The instruments, made of oscillators, noise and filters. A TV's processor is slow, so a note takes few nodes.

interface Patch {
  /** Each oscillator's wave, and its frequency as a multiple of the note's. */
  waves: [OscillatorType, number][];
  level: number;
  /** Seconds until it is at its loudest. */
  attack: number;
  /** The time constant with which it falls to `sustain`, a share of the level, and the filter closes. */
  decay: number;
  sustain: number;
  /** The low-pass filter at the start and in the end, as multiples of the note's frequency. */
  filter?: [number, number];
  /** A sine that bends the wave and dies away, as a struck bar's overtone does: its multiple and its depth. */
  strike?: [number, number];
  /** In cents. */
  vibrato?: number;
  /** The time constant after the note's end. */
  release?: number;
}

const SINE: Patch["waves"] = [["sine", 1]];
const SAW: Patch["waves"] = [["sawtooth", 1]];
const TWO_SAWS: Patch["waves"] = [
  ["sawtooth", 0.997],
  ["sawtooth", 1.003],
];

const PITCHED = {
  upright: { waves: SAW, level: 0.25, attack: 0.008, decay: 0.2, sustain: 0.35, filter: [6, 2.2] },
  synthBass: { waves: SAW, level: 0.22, attack: 0.004, decay: 0.09, sustain: 0.5, filter: [12, 3] },
  piano: { waves: SINE, level: 0.19, attack: 0.004, decay: 0.5, sustain: 0.1, strike: [1, 1.6], release: 0.08 },
  guitar: { waves: SAW, level: 0.27, attack: 0.004, decay: 0.22, sustain: 0.1, filter: [6, 1.5], release: 0.08 },
  pluck: { waves: [["square", 1]], level: 0.17, attack: 0.003, decay: 0.1, sustain: 0.15, filter: [9, 2] },
  strings: { waves: TWO_SAWS, level: 0.08, attack: 0.2, decay: 1, sustain: 0.85, filter: [3, 4], release: 0.25 },
  organ: { waves: SINE, level: 0.11, attack: 0.01, decay: 4, sustain: 0.8, strike: [2, 1.4] },
  vibes: { waves: SINE, level: 0.17, attack: 0.003, decay: 0.4, sustain: 0, strike: [4, 0.9], release: 0.25 },
  marimba: { waves: SINE, level: 0.24, attack: 0.002, decay: 0.13, sustain: 0, strike: [3, 1.5], release: 0.13 },
  bell: { waves: SINE, level: 0.14, attack: 0.002, decay: 0.5, sustain: 0, strike: [3.5, 0.7], release: 0.4 },
  twang: { waves: SAW, level: 0.2, attack: 0.003, decay: 0.25, sustain: 0.15, filter: [7, 2], release: 0.12 },
  trumpet: { waves: SAW, level: 0.16, attack: 0.03, decay: 0.12, sustain: 0.75, filter: [1.5, 3.5], vibrato: 12 },
  horn: { waves: TWO_SAWS, level: 0.085, attack: 0.05, decay: 0.15, sustain: 0.85, filter: [1.2, 2.4], release: 0.1 },
  synth: { waves: [["square", 1]], level: 0.1, attack: 0.006, decay: 0.15, sustain: 0.6, filter: [6, 2.5] },
  flute: { waves: [["triangle", 1]], level: 0.14, attack: 0.05, decay: 0.3, sustain: 0.8, vibrato: 14 },
  whistle: { waves: SINE, level: 0.11, attack: 0.04, decay: 0.3, sustain: 0.85, vibrato: 28, release: 0.07 },
} satisfies Record<string, Patch>;

interface Hit {
  /** The time constant with which it dies away. */
  decay: number;
  /** A sine that falls: from and to which frequency, and its level. */
  tone?: [number, number, number];
  /** Filtered noise: the filter, its frequency, the level, and the frequency to which it sweeps. */
  noise?: [BiquadFilterType, number, number, number?];
  attack?: number;
}

const DRUMS = {
  kick: { decay: 0.07, tone: [150, 48, 0.34] },
  tom: { decay: 0.12, tone: [170, 85, 0.3], noise: ["lowpass", 700, 0.15] },
  snare: { decay: 0.05, tone: [230, 170, 0.16], noise: ["bandpass", 3000, 0.36] },
  clap: { decay: 0.045, noise: ["bandpass", 1400, 0.6], attack: 0.008 },
  brush: { decay: 0.06, noise: ["bandpass", 3800, 0.2], attack: 0.012 },
  rim: { decay: 0.014, tone: [1150, 950, 0.22] },
  hat: { decay: 0.02, noise: ["highpass", 7000, 0.18] },
  shaker: { decay: 0.025, noise: ["bandpass", 6500, 0.14], attack: 0.015 },
  ride: { decay: 0.12, noise: ["highpass", 7500, 0.065] },
  crash: { decay: 0.4, noise: ["highpass", 4500, 0.11] },
  boom: { decay: 0.3, tone: [110, 32, 0.5], noise: ["lowpass", 1800, 0.6, 120] },
  splash: { decay: 0.16, tone: [620, 160, 0.1], noise: ["bandpass", 2600, 0.5, 600], attack: 0.03 },
  whoosh: { decay: 0.06, noise: ["bandpass", 400, 0.5, 3500], attack: 0.18 },
} satisfies Record<string, Hit>;

export type Pitched = keyof typeof PITCHED;
export type Drum = keyof typeof DRUMS;

export interface Note {
  instrument: Pitched | Drum;
  /** A MIDI number. Drums have neither a pitch nor a length. */
  pitch: number;
  /** In seconds, as is the length. */
  at: number;
  length: number;
  /** From 0 to 1. */
  force: number;
}

/** After so many time constants a sound is 52 dB down, and can stop without a click. */
const FADED = 6;
const NOISE_SECONDS = 2;
const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function noiseOf(audio: BaseAudioContext): AudioBuffer {
  const known = noises.get(audio);
  if (known) return known;
  const buffer = audio.createBuffer(1, NOISE_SECONDS * audio.sampleRate, audio.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => 2 * Math.random() - 1));
  noises.set(audio, buffer);
  return buffer;
}

/** A gain that rises to `level`, and falls to a share of it. */
function envelope(to: AudioNode, start: number, level: number, attack: number, decay: number, sustain = 0): GainNode {
  const node = new GainNode(to.context, { gain: 0 });
  node.gain.setValueAtTime(0, start);
  node.gain.linearRampToValueAtTime(level, start + attack);
  node.gain.setTargetAtTime(level * sustain, start + attack, decay);
  node.connect(to);
  return node;
}

function run(source: AudioScheduledSourceNode, start: number, end: number): void {
  source.start(start);
  source.stop(end);
}

function playPitched(to: AudioNode, patch: Patch, { pitch, length, force }: Note, start: number): void {
  const audio = to.context;
  const { attack, decay, release = 0.04 } = patch;
  const frequency = 440 * 2 ** ((pitch - 69) / 12);
  const off = start + Math.max(length, attack + 0.01);
  const end = off + FADED * release;
  const gain = envelope(to, start, patch.level * force, attack, decay, patch.sustain);
  gain.gain.setTargetAtTime(0, off, release);
  let input: AudioNode = gain;
  if (patch.filter) {
    const [open, closed] = patch.filter;
    const filter = new BiquadFilterNode(audio, { frequency: frequency * open });
    filter.frequency.setValueAtTime(frequency * open, start);
    filter.frequency.exponentialRampToValueAtTime(frequency * closed, start + decay);
    filter.connect(gain);
    input = filter;
  }
  const modulate = (target: AudioParam, rate: number, from: number, until: number, time: number): void => {
    const [wave, depth] = [new OscillatorNode(audio, { frequency: rate }), new GainNode(audio, { gain: from })];
    depth.gain.setTargetAtTime(until, start, time);
    wave.connect(depth).connect(target);
    run(wave, start, end);
  };
  for (const [type, multiple] of patch.waves) {
    const wave = new OscillatorNode(audio, { type, frequency: frequency * multiple });
    if (patch.strike) modulate(wave.frequency, frequency * patch.strike[0], frequency * patch.strike[1], 0, decay / 2);
    if (patch.vibrato && length > 0.3) modulate(wave.detune, 5.5, 0, patch.vibrato, 0.25);
    wave.connect(input);
    run(wave, start, end);
  }
}

function playDrum(to: AudioNode, { decay, tone, noise, attack = 0.002 }: Hit, force: number, start: number): void {
  const audio = to.context;
  const end = start + attack + FADED * decay;
  if (tone) {
    const wave = new OscillatorNode(audio, { frequency: tone[0] });
    wave.frequency.setTargetAtTime(tone[1], start, decay / 2.5);
    wave.connect(envelope(to, start, tone[2] * force, attack, decay));
    run(wave, start, end);
  }
  if (noise) {
    const [type, frequency, level, sweep] = noise;
    const source = new AudioBufferSourceNode(audio, { buffer: noiseOf(audio), loop: true });
    const filter = new BiquadFilterNode(audio, { type, frequency });
    if (sweep) filter.frequency.setTargetAtTime(sweep, start, attack + decay);
    source.connect(filter).connect(envelope(to, start, level * force, attack, decay));
    source.start(start, Math.random() * NOISE_SECONDS);
    source.stop(end);
  }
}

function isDrum(instrument: Note["instrument"]): instrument is Drum {
  return instrument in DRUMS;
}

/** Plays notes that are timed from `start`, on the context's clock. */
export function playNotes(to: AudioNode, notes: Note[], start: number): void {
  for (const note of notes) {
    if (isDrum(note.instrument)) playDrum(to, DRUMS[note.instrument], note.force, start + note.at);
    else playPitched(to, PITCHED[note.instrument], note, start + note.at);
  }
}
