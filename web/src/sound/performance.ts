import type { Arrangement } from "./arrangement";
import { playNotes } from "./instruments";

/** A bar is handed to the browser so many seconds before it starts, which outlasts a busy page. */
const AHEAD = 1.2;
const FADE = 0.12;

/** An arrangement being played. It sounds for as long as `advance` is called. */
export class Performance {
  private readonly fader: GainNode;
  private bar = 0;
  private barStarts = 0;

  constructor(
    output: AudioNode,
    readonly arrangement: Arrangement,
  ) {
    this.fader = new GainNode(output.context);
    this.fader.connect(output);
  }

  advance(): void {
    const now = this.fader.context.currentTime;
    // After a stall, the bars that were missed would all sound at once.
    if (this.barStarts <= now) this.barStarts = now + 0.05;
    while (this.barStarts < now + AHEAD) {
      playNotes(this.fader, this.arrangement.bar(this.bar++), this.barStarts);
      this.barStarts += this.arrangement.barSeconds;
    }
  }

  fadeOut(): void {
    this.fader.gain.setTargetAtTime(0, this.fader.context.currentTime, FADE);
    setTimeout(() => this.fader.disconnect(), 8000 * FADE);
  }
}
