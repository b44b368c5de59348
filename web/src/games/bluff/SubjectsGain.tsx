import type { VNode } from "preact";
import { PlayerGroup } from "./PlayerGroup";
import type { Props } from "./props";
import { modes } from "./texts";

/** In the reveal of About us: what the round's player gains from those who found the truth. */
export function SubjectsGain({ view, seat, player }: Props): VNode | null {
  const gain = view.reveal?.gains.find(({ forKnown }) => forKnown);
  if (!gain || gain.seat === seat) return null;
  return (
    <div class="bluff-faults rise">
      <PlayerGroup label={modes.openBook} seats={[gain.seat]} player={player} points={() => gain.forKnown} most={1} />
    </div>
  );
}
