import type { VNode } from "preact";
import { percent } from "../../../i18n";
import type { Cell, ReviewedShot } from "../../../wire/battleship";
import { range, same, sizeOf } from "../sea/cells";
import { centre, UNIT } from "../sea/Hull";
import { Sea } from "../sea/Sea";
import { Squares } from "../sea/Squares";
import { t } from "./texts";

/** The colours of `replay.css`, from the least likely to the best. */
const LEVELS = 5;

/** Each differs in shape, not only in colour, and has a dark edge that shows on every level. */
const MARKERS = {
  fired: "M-18 0a18 18 0 1 0 36 0a18 18 0 1 0-36 0M0-18v-7M0 18v7M-18 0h-7M18 0h7",
  best: "M-19-19h38v38h-38z",
};

function Marker({ kind, at }: { kind: keyof typeof MARKERS; at?: Cell }): VNode {
  return (
    <g class={`replay-marker replay-${kind}`} transform={at && `translate(${centre(at)})`}>
      <path d={MARKERS[kind]} />
      <path d={MARKERS[kind]} />
    </g>
  );
}

/** A marker in a line of text. */
export function Legend({ kind }: { kind: keyof typeof MARKERS }): VNode {
  return (
    <svg class="art replay-legend" viewBox="-29 -29 58 58" aria-hidden="true">
      <Marker kind={kind} />
    </svg>
  );
}

/** In whole percent. */
export function oddsOf({ grid, odds }: ReviewedShot, [row, column]: Cell): number {
  return odds[row * sizeOf(grid) + column] ?? 0;
}

interface HeatMapProps {
  of: ReviewedShot;
  /** Whether the shooter was told of the ships that they sank. */
  told: boolean;
  /** Also draws the ships that the shooter could not see. */
  revealed: boolean;
}

/** The waters as the shooter saw them before a shot, with each cell's chance. */
export function HeatMap({ of, told, revealed }: HeatMapProps): VNode {
  const { shot, grid, ships, odds, best } = of;
  const size = sizeOf(grid);
  const oddsAt = (cell: Cell): number => oddsOf(of, cell);
  const top = Math.max(...odds);
  const likely = range(size * size)
    .map((index): Cell => [Math.floor(index / size), index % size])
    .filter((cell) => oddsAt(cell) > 0);
  const shown = ships.filter(({ sunk }) => revealed || (sunk && told));
  const heat = likely.map((cell) => (
    <rect
      key={`${cell}`}
      class={`replay-heat-${Math.ceil((oddsAt(cell) / top) ** 1.5 * LEVELS)}`}
      x={cell[1] * UNIT + 1}
      y={cell[0] * UNIT + 1}
      width={UNIT - 2}
      height={UNIT - 2}
      rx="4"
    />
  ));
  const overlay = (
    <>
      <g class="replay-odds">
        {likely.map((cell) => (
          <text key={`${cell}`} transform={`translate(${centre(cell)})`} y="6">
            {oddsAt(cell)}
          </text>
        ))}
      </g>
      <Marker kind="best" at={best} />
      <Marker kind="fired" at={shot.cell} />
    </>
  );
  const note = (cell: Cell): string =>
    [percent(oddsAt(cell) / 100), same(cell, best) && t.bestCell, same(cell, shot.cell) && t.firedCell]
      .filter(Boolean)
      .join(", ");
  return (
    <Sea grid={grid} ships={shown} underlay={<g stroke="none">{heat}</g>} overlay={overlay}>
      <Squares label={t.heatMap} grid={grid} ships={shown} note={note} />
    </Sea>
  );
}
