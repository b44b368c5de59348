import type { Kind } from "../wire/kind";
import { Arrangement, type Mood } from "./arrangement";
import { type Effect, effectNotes } from "./effects";
import { playNotes } from "./instruments";
import { Mixer, type Volumes } from "./mixer";
import { Narrator } from "./narrator";
import { Performance } from "./performance";
import { styleOf } from "./styles";

export interface Piece {
  game: Kind;
  mood: Mood;
}

/** An effect that is asked for twice within so many seconds sounds once. */
const AT_ONCE = 0.1;

/** All that a device sounds: one piece of music at a time, effects in its key, and the narrator over both. */
export class SoundPlayer {
  readonly narrator: Narrator;
  private readonly mixer: Mixer;
  private playing?: { name: string; performance: Performance; clock: ReturnType<typeof setInterval> };
  private readonly takes = new Map<string, number>();
  /** No two evenings start with the same take. */
  private readonly firstTake = Math.floor(1000 * Math.random());
  private readonly lastHeard = new Map<Effect, number>();

  constructor(
    private readonly audio: AudioContext,
    onSpeaking: (speaking: boolean) => void,
  ) {
    this.mixer = new Mixer(audio.destination);
    this.narrator = new Narrator((speaking) => {
      this.mixer.duck(speaking);
      onSpeaking(speaking);
    });
  }

  setVolumes(volumes: Volumes): void {
    this.mixer.setVolumes(volumes);
  }

  /** Goes on with the piece if it is playing, and otherwise starts its next take. */
  setMusic(piece: Piece | null): void {
    const name = piece ? `${piece.game} ${piece.mood}` : undefined;
    if (name === this.playing?.name) return;
    this.playing?.performance.fadeOut();
    clearInterval(this.playing?.clock);
    this.playing = undefined;
    if (!piece || !name) return;
    const take = (this.takes.get(name) ?? this.firstTake) + 1;
    this.takes.set(name, take);
    const performance = new Performance(this.mixer.music, new Arrangement(styleOf(piece.game), piece.mood, take));
    performance.advance();
    this.playing = { name, performance, clock: setInterval(() => performance.advance(), 250) };
  }

  play(effect: Effect): void {
    const now = this.audio.currentTime;
    if (now - (this.lastHeard.get(effect) ?? -AT_ONCE) < AT_ONCE) return;
    this.lastHeard.set(effect, now);
    playNotes(this.mixer.effects, effectNotes(effect, this.playing?.performance.arrangement.tonic ?? 0), now + 0.01);
  }
}
