import { useEffect, useMemo } from "preact/hooks";
import { tabStorage } from "../../core";

let firstBuild: string | undefined;

const tried = (): string[] => tabStorage.get<string[]>("builds", []);

/**
 * Reloads when the server has another client, and says so, as this one may not understand its views. It does that only
 * once for each: nodes that differ must not start a loop.
 */
export function useReloadForBuild(build: string): boolean {
  firstBuild ??= build;
  const reloads = useMemo(() => build !== firstBuild && !tried().includes(build), [build]);
  useEffect(() => {
    if (!reloads) return;
    tabStorage.set("builds", [...tried(), build]);
    location.reload();
  }, [build]);
  return reloads;
}
