import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useCell } from "../core";
import { common } from "../i18n";
import { classes } from "./classes";
import { announce } from "./messages";
import { play, screenMoods } from "./sound";

/** A time limit. `at` is the reading of `performance.now()` when `left` was true: the device's date plays no part. */
export interface Timer {
  left: number;
  length: number;
  at: number;
  paused: boolean;
}

export function millisLeft({ left, at, paused }: Timer): number {
  return Math.max(0, paused ? left : left - (performance.now() - at));
}

/** Whole seconds left, or null without a timer. Redraws once a second. */
export function useSecondsLeft(timer: Timer | null): number | null {
  const read = (): number | null => timer && Math.ceil(millisLeft(timer) / 1000);
  const [, setSeconds] = useState(read);
  useEffect(() => {
    if (!timer) return;
    const ticker = setInterval(() => setSeconds(read), 100);
    return () => clearInterval(ticker);
  }, [timer]);
  return read();
}

export function Countdown({ timer }: { timer: Timer }): VNode {
  const seconds = useSecondsLeft(timer) ?? 0;
  // Nobody has to hurry while results are shown.
  const isCalm = useCell(screenMoods).some(({ mood }) => mood === "reveal");
  const running = !timer.paused && seconds > 0 && !isCalm;
  useEffect(() => {
    if (running && seconds === 10) announce(common.secondsLeft(seconds));
    if (running && seconds <= 5) play("tick");
  }, [seconds]);
  const gone = 1 - Math.min(1, (seconds * 1000) / timer.length);
  return (
    <span
      class={classes("countdown", running && seconds <= 10 && "urgent")}
      role="timer"
      aria-label={common.secondsLeft(seconds)}
    >
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <circle cx="20" cy="20" r="18" stroke="var(--hairline)" />
        <circle cx="20" cy="20" r="18" pathLength={100} stroke-dasharray="100" stroke-dashoffset={gone * 100} />
      </svg>
      {seconds}
    </span>
  );
}
