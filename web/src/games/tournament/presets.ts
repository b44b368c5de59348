import type { Presets } from "../../room";
import type { Options } from "../../wire/tournament";

/** Up to so many, a round robin takes only one round more than a knockout. */
const FEW = 4;

export function presets(players: number): Presets<Options> {
  const format = players >= 3 && players <= FEW ? "round_robin" : "knockout";
  return { party: { format }, classroom: { format }, event: { format: "knockout" }, two: { format } };
}
