import type { VNode } from "preact";

/** A late-night stage: velvet, footlights and two spotlights. */
export function Scenery(): VNode {
  return (
    <>
      <i class="bluff-velvet" />
      <i class="beam" />
      <i class="beam right" />
      <i class="bluff-curtain" />
      <i class="bluff-curtain right" />
      <i class="bluff-valance" />
      <i class="bluff-footlights" />
    </>
  );
}
