import type { VNode } from "preact";
import type { Options } from "../../wire/war";
import { t } from "./texts";

/** The length of a quick game. */
export function Summary({ options: { rounds } }: { options: Options }): VNode | null {
  return rounds ? <p class="center small">{t.rounds(rounds)}</p> : null;
}
