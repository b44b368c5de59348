import type { Presets } from "../../room";
import type { Options } from "../../wire/battleship";

const MOST_RACERS = 16;

/** A group races, so that as many play as can. */
export function presets(players: number): Presets<Options> {
  const group: Partial<Options> = players > 2 ? { mode: "race", racers: Math.min(players, MOST_RACERS) } : {};
  return {
    party: { ...group, level: "medium", salvo: "afloat" },
    classroom: { ...group, level: "easy" },
    event: { ...group, level: "medium", salvo: "fixed" },
    two: { mode: "duel" },
  };
}
