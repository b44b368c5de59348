import type { VNode } from "preact";

/** A card table under a lamp, with its markings and chips. */
export function Scenery(): VNode {
  return (
    <>
      <i class="war-baize" />
      <i class="war-markings" />
      <i class="war-lamp" />
      <i class="war-chips" />
      <i class="war-chips right" />
    </>
  );
}
