import type { VNode } from "preact";

/** A quiz studio: a ring of lamps above a shining floor. */
export function Scenery(): VNode {
  return (
    <>
      <i class="quiz-rings" />
      <i class="quiz-lamps" />
      <i class="quiz-floor" />
      <i class="beam" />
      <i class="beam right" />
    </>
  );
}
