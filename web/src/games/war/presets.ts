import type { Presets } from "../../room";
import type { Options } from "../../wire/war";

/** The more people watch, the sooner it ends. */
export function presets(): Presets<Options> {
  return { party: { rounds: 20 }, classroom: { rounds: 20 }, event: { rounds: 10 }, two: { rounds: 50 } };
}
