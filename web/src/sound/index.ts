// Music, effects and speech. `ui/sound.ts` loads this folder once a device is to sound; others import only its types.
// Its parts also work on an `OfflineAudioContext`, which is how their levels are measured.
export { Arrangement, MOODS, type Mood } from "./arrangement";
export { EFFECT_NAMES, type Effect, effectNotes } from "./effects";
export { playNotes } from "./instruments";
export { Mixer, type Volumes } from "./mixer";
export { Performance } from "./performance";
export { type Piece, SoundPlayer } from "./player";
export { STYLE_NAMES, styleOf } from "./styles";
