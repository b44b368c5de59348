/** Each from 0 to 1. */
export interface Volumes {
  music: number;
  effects: number;
  narrator: number;
}

/** The music's gain while the narrator speaks: 12 dB less. */
const DUCKED = 0.25;

/** Where music and effects meet: an echo on the music, a volume for each, and a limiter. */
export class Mixer {
  readonly music: GainNode;
  readonly effects: GainNode;
  private readonly ducking: GainNode;

  constructor(output: AudioNode) {
    const audio = output.context;
    const limiter = new DynamicsCompressorNode(audio, { threshold: -9, knee: 3, ratio: 20, attack: 0.001 });
    limiter.connect(new GainNode(audio, { gain: 0.85 })).connect(output);
    this.music = new GainNode(audio);
    this.effects = new GainNode(audio);
    this.ducking = new GainNode(audio);
    this.effects.connect(limiter);
    this.music.connect(this.ducking).connect(limiter);
    for (const delayTime of [0.083, 0.191]) {
      const band = new BiquadFilterNode(audio, { type: "bandpass", frequency: 1200, Q: 0.5 });
      const echo = new GainNode(audio, { gain: 0.26 });
      this.music.connect(band).connect(new DelayNode(audio, { delayTime })).connect(echo).connect(band);
      echo.connect(this.ducking);
    }
  }

  /** The ear hears a gain's square root more nearly than the gain. */
  setVolumes({ music, effects }: Volumes): void {
    this.music.gain.value = 0.65 * music ** 2;
    this.effects.gain.value = effects ** 2;
  }

  duck(ducked: boolean): void {
    this.ducking.gain.setTargetAtTime(ducked ? DUCKED : 1, this.ducking.context.currentTime, ducked ? 0.06 : 0.3);
  }
}
