import type { VNode } from "preact";

/** A slide evening: dust in the projector's light, and film that winds on. */
export function Scenery(): VNode {
  return (
    <>
      <i class="photo-light" />
      <i class="motes" />
      <i class="photo-film" />
    </>
  );
}
