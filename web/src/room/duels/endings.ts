import { browserStorage } from "../../core";

const KEPT = 200;

const seen = (): string[] => browserStorage.get<string[]>("endingsSeen", []);

/** A game over days that has ended stays in the lists until its result has been opened. */
export function hasSeenEnding(table: string): boolean {
  return seen().includes(table);
}

export function noteEndingSeen(table: string): void {
  if (!hasSeenEnding(table)) browserStorage.set("endingsSeen", [table, ...seen()].slice(0, KEPT));
}
