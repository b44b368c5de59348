import type { Presets } from "../../room";
import type { Options } from "../../wire/photos";

export function presets(): Presets<Options> {
  return {
    party: { rounds: 15, seconds: 30, story: true },
    classroom: { rounds: 15, seconds: 45, ownersScore: false, guessers: true, hostPace: true },
    event: { rounds: 20, seconds: 20, ownersScore: false, guessers: true, hostPace: true, ballot: "short" },
    two: { rounds: 10, seconds: null, story: true },
  };
}
