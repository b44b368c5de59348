import type { VNode } from "preact";

/** A plotting room: a sea chart under a sonar's sweep. */
export function Scenery(): VNode {
  return (
    <>
      <i class="sea-chart" />
      <i class="sea-rings" />
      <i class="sea-sweep" />
      <i class="sea-contacts" />
    </>
  );
}
