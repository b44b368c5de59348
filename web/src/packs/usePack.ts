import { useLoaded } from "../core";
import type { PackSummary } from "../wire/packs";
import { packs } from "./calls";

/** The list is loaded once, so a component needs the id as its key to find a pack that was just imported. */
export function usePack(id: string): PackSummary | undefined {
  const list = useLoaded(packs.list).value;
  return list && [...list.own, ...list.builtIn].find((pack) => pack.id === id);
}
