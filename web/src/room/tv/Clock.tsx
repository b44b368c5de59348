import type { VNode } from "preact";
import { Countdown, classes, type Timer, useSecondsLeft } from "../../ui";

/** The seconds at the top of the screen, and a bar that runs down along its edge. */
export function Clock({ timer }: { timer: Timer }): VNode {
  const seconds = useSecondsLeft(timer) ?? 0;
  // The bar takes a second to get there.
  const share = Math.min(1, (Math.max(0, seconds - 1) * 1000) / timer.length);
  return (
    <div class={classes("tv-clock", seconds <= 10 && timer.length > 15_000 && "late")}>
      <Countdown timer={timer} />
      <i key={timer.length} style={{ transform: `scaleX(${share})` }} />
    </div>
  );
}
