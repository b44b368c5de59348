import type { Presets } from "../../room";
import type { Options } from "../../wire/quiz";

export function presets(): Presets<Options> {
  return {
    party: { rounds: 10, seconds: 15, points: "speed", pace: "auto" },
    classroom: { rounds: 15, seconds: 45, leadIn: 5, points: "plain", pace: "host" },
    event: { rounds: 15, seconds: 20, leadIn: 5, points: "speed", pace: "host" },
    two: { rounds: 10, seconds: 0, leadIn: 0, points: "plain", pace: "auto" },
  };
}
