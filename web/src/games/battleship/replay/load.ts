import { api, type Loaded, useLoaded } from "../../../core";
import { common } from "../../../i18n";
import type { Review } from "../../../wire/battleship";
import type { Replay } from "../../../wire/scores";

export interface SeaReplay extends Replay {
  id: string;
  review: Review;
}

export function replayPath(id: string): string {
  return `api/replays/${encodeURIComponent(id)}`;
}

export function useStoredReplay(id: string, link?: string): Loaded<SeaReplay> {
  const path = replayPath(id) + (link ? `?${new URLSearchParams({ link })}` : "");
  return useLoaded(async () => ({ ...(await api<SeaReplay>("GET", path)), id }), path);
}

export function nameOf({ names }: Replay, side: number): string {
  return names[side] ?? common.computer;
}
