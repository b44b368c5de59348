import type { Presets } from "../../room";
import type { Options } from "../../wire/bluff";

export function presets(): Presets<Options> {
  return {
    party: { rounds: 6, writeSeconds: 45, chooseSeconds: 20, categories: true, bigFinal: true },
    classroom: { rounds: 5, writeSeconds: 90, chooseSeconds: 45, houseLies: true },
    event: { rounds: 5, writeSeconds: 60, chooseSeconds: 30, ballot: "short", bigFinal: true },
    two: { rounds: 7, writeSeconds: 0, chooseSeconds: 0, houseLies: true, categories: true },
  };
}
