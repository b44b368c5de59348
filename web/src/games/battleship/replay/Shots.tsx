import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { percent } from "../../../i18n";
import { Choice, IconButton, Toggle } from "../../../ui";
import type { Cell, ReviewedShot } from "../../../wire/battleship";
import { cellName, clamp, same } from "../sea/cells";
import { battle, shipNames } from "../texts";
import { HeatMap, Legend, oddsOf } from "./HeatMap";
import { nameOf, type SeaReplay } from "./load";
import { t } from "./texts";

const BOTH = -1;
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** It had less than half the chance of the best shot. */
function isWeak({ chance, bestChance }: ReviewedShot): boolean {
  return chance < bestChance / 2;
}

/** The left and right arrow keys step, wherever they mean nothing else. */
function useArrowKeys(step: (by: number) => void): void {
  const latest = useRef(step);
  latest.current = step;
  useEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const by = STEPS[event.key];
      const isTaken = (event.target as Element).closest("input:not([type=checkbox]), select, [role=grid]");
      if (by && !isTaken && !event.altKey && !event.ctrlKey && !event.metaKey) latest.current(by);
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}

function Comparison({ of }: { of: ReviewedShot }): VNode {
  const { shot, best } = of;
  const chance = (cell: Cell): string => percent(oddsOf(of, cell) / 100);
  const result = shot.sunk ? battle.sank(shipNames[shot.sunk]) : shot.hit ? battle.hit : battle.miss;
  return (
    <>
      <p>
        <Legend kind="fired" />
        <span>
          {t.fired(cellName(shot.cell), chance(shot.cell))} <b>{result}</b>
        </span>
      </p>
      <p>
        <Legend kind="best" />
        <span>{same(best, shot.cell) ? t.wasBest : t.best(cellName(best), chance(best))}</span>
      </p>
    </>
  );
}

/** Steps through one side's shots, or through all in the order in which they were fired. */
export function Shots({ replay }: { replay: SeaReplay }): VNode | null {
  const { shots: all, options, sides } = replay.review;
  const shooters = [0, 1].filter((side) => sides[side]?.shots);
  const [whose, setWhose] = useState(shooters.find((side) => side === (replay.you ?? 0)) ?? BOTH);
  // The number in the whole game, so that changing sides keeps the moment.
  const [moment, setMoment] = useState(1);
  const [revealed, setRevealed] = useState(false);
  const shots = all.filter(({ shot }) => whose === BOTH || shot.by === whose);
  const last = shots.length - 1;
  const at = Math.min(last, shots.filter(({ shot }) => shot.number < moment).length);
  const show = (index: number): void => setMoment(shots[clamp(index, 0, last)]?.shot.number ?? 1);
  useArrowKeys((by) => show(at + by));
  const current = shots[at];
  if (!current) return null;
  const nextWeak = shots.findIndex((shot, index) => index > at && isWeak(shot));
  const position = t.position(at + 1, shots.length);
  return (
    <>
      <div class="replay-sea">
        <HeatMap of={current} told={!options.silentSinking} revealed={revealed} />
      </div>
      <div class="stack replay-controls">
        <div class="replay-steps">
          <IconButton icon="back" label={t.previous} aria-disabled={at === 0} onClick={() => show(at - 1)} />
          <input
            type="range"
            min={0}
            max={last}
            value={at}
            aria-label={t.shot}
            aria-valuetext={position}
            onInput={(event) => show(event.currentTarget.valueAsNumber)}
          />
          <IconButton
            kind="primary"
            icon="next"
            label={t.next}
            aria-disabled={at === last}
            onClick={() => show(at + 1)}
          />
          <IconButton
            icon="skip"
            label={t.nextWeak}
            aria-disabled={nextWeak < 0}
            onClick={() => nextWeak >= 0 && show(nextWeak)}
          />
        </div>
        <div class="replay-shot" role="status">
          <p>
            <b>{position}</b> <span class="name muted">{nameOf(replay, current.shot.by)}</span>
            {isWeak(current) && <span class="badge">{t.weak}</span>}
          </p>
          <Comparison of={current} />
        </div>
        {shooters.length > 1 && (
          <Choice
            label={t.whose}
            value={whose}
            choices={[
              ...shooters.map((value) => ({ value, label: nameOf(replay, value) })),
              { value: BOTH, label: t.both },
            ]}
            onChange={setWhose}
          />
        )}
        <Toggle label={t.reveal} value={revealed} onChange={setRevealed} />
      </div>
    </>
  );
}
