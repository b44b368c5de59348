// What a screen asks of the sound. Nothing of `sound/` is loaded until this device is to be heard.
import { useLayoutEffect } from "preact/hooks";
import { browserStorage, Cell, listen } from "../core";
import type { Effect, Mood, Piece, SoundPlayer, Volumes } from "../sound";

export type Sound = Effect;
export type SoundShare = "all" | "effects" | "nothing";

/** The device's own switch. The room sets it: a TV starts with sound, a phone without. */
export const muted = new Cell(true);
/** What the room lets this device play. */
export const soundShare = new Cell<SoundShare>("nothing");
/** Whether the browser lets the page sound. */
export const soundEnabled = new Cell(false);
export const volumes = new Cell<Volumes>({
  music: 0.7,
  effects: 0.8,
  narrator: 1,
  ...browserStorage.get("volumes", {}),
});
/** The music that the room asks for. */
export const roomMusic = new Cell<Piece | null>(null);
/** The moods that screens ask for instead. The last one counts. */
export const screenMoods = new Cell<{ mood: Mood | "none" }[]>([]);
export const speaking = new Cell(false);

let audio: AudioContext | undefined;
let player: SoundPlayer | undefined;
let loading = false;

/** A suspended context would hold the notes back, and then play them all at once. */
function isHeard(): boolean {
  return !muted.get() && soundEnabled.get() && soundShare.get() !== "nothing";
}

/** The narrator, if it may speak on this device. */
export function narrator(): SoundPlayer["narrator"] | undefined {
  return isHeard() && soundShare.get() === "all" ? player?.narrator : undefined;
}

async function load(context: AudioContext): Promise<void> {
  loading = true;
  // After a failure the game goes on in silence, and the next change tries again.
  const sound = await import("../sound").catch(() => undefined);
  loading = false;
  if (!sound) return;
  player = new sound.SoundPlayer(context, (now) => speaking.set(now));
  update();
}

function update(): void {
  if (audio && !player && !loading && isHeard()) void load(audio);
  const piece = roomMusic.get();
  const mood = screenMoods.get().slice(-1)[0]?.mood ?? piece?.mood;
  const hasMusic = isHeard() && soundShare.get() === "all" && volumes.get().music > 0;
  player?.setVolumes(volumes.get());
  player?.setMusic(hasMusic && piece && mood && mood !== "none" ? { ...piece, mood } : null);
  if (!narrator() || volumes.get().narrator === 0) player?.narrator.hush();
}

// When one screen follows another, the moods between them must not start.
let pending: ReturnType<typeof setTimeout> | undefined;
for (const cell of [muted, soundShare, soundEnabled, volumes, roomMusic, screenMoods]) {
  cell.watch(() => {
    clearTimeout(pending);
    pending = setTimeout(update);
  });
}

/** Call within a click or a key press: Safari starts an `AudioContext` at no other time. */
export function enableSound(): Promise<void> {
  audio ??= new AudioContext();
  audio.onstatechange = () => soundEnabled.set(audio?.state === "running");
  return audio.resume().catch(() => {});
}

// iOS suspends the context again for a call or a locked screen.
listen(["click", "keydown"], () => muted.get() || soundEnabled.get() || enableSound());

export function setVolume(of: keyof Volumes, volume: number): void {
  volumes.set({ ...volumes.get(), [of]: volume });
  browserStorage.set("volumes", volumes.get());
  update();
}

export function play(sound: Sound): void {
  if (isHeard()) player?.play(sound);
}

/** While the component is on screen, this mood takes the place of the room's. `null` leaves the room's. */
export function useMusic(mood: Mood | "none" | null): void {
  useLayoutEffect(() => {
    if (!mood) return;
    const wish = { mood };
    screenMoods.set([...screenMoods.get(), wish]);
    return () => screenMoods.set(screenMoods.get().filter((other) => other !== wish));
  }, [mood]);
}
