import type { VNode } from "preact";
import { classes } from "../../../ui";
import type { Cell, ShipKind } from "../../../wire/battleship";
import { bounds, includes, line } from "./cells";

/** The side of a cell in every drawing. */
export const UNIT = 40;

export function centre([row, column]: Cell): string {
  return `${(column + 0.5) * UNIT} ${(row + 0.5) * UNIT}`;
}

const disc = (x: number, r: number): string => `M${x - r} 20a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const cabin = (x: number, length: number): string => `M${x} 13h${length}l4 7-4 7h${-length}z`;
const plane = (x: number): string => `M${x + 11} 20l-8 2-6 7h-3l2-7-6 1v-6l6 1-2-7h3l6 7z`;

/** Seen from above, the bow to the right: the hull, the lines on its deck, and the pale parts on those. */
const DRAWINGS: Record<ShipKind, { length: number; hull: string; lines: string; parts: string }> = {
  carrier: {
    length: 5,
    hull: "M4 11l7-7h156l29 9v14l-29 9H11l-7-7z",
    lines: "M124 23h9M142 23h9M160 23h9M178 22h7",
    parts: `${plane(26)}${plane(62)}${plane(98)}M124 7h30v8h-30z`,
  },
  battleship: {
    length: 4,
    hull: "M18 5h88q34 1 51 15q-17 14-51 15H18a14 15 0 0 1 0-30z",
    lines: "M30 17H13M30 23H13M110 17h22M110 23h22",
    parts: `${disc(33, 8)}${disc(109, 8)}${cabin(52, 34)}M63 17v6M73 17v6`,
  },
  destroyer: {
    length: 3,
    hull: "M9 7h62q28 1 46 13q-18 12-46 13H9q-5-13 0-26z",
    lines: "M82 20h19M16 15v10",
    parts: `${disc(80, 6)}${cabin(42, 18)}${disc(29, 4)}`,
  },
  submarine: {
    length: 3,
    hull: "M4 9l13 7q16-9 38-9h44a17 13 0 0 1 0 26H55q-22 0-38-9L4 31z",
    lines: "M28 20h16M101 14q4 6 0 12",
    parts: "M62 14h18a6 6 0 0 1 0 12H62a6 6 0 0 1 0-12zM77 20h.1",
  },
  patrol_boat: {
    length: 2,
    hull: "M7 8h36q22 1 33 12q-11 11-33 12H7q-4-12 0-24z",
    lines: "M56 20h8M14 16v8",
    parts: `${cabin(24, 18)}M38 17v6`,
  },
};

export const KINDS = Object.keys(DRAWINGS) as ShipKind[];

/** A link for each pair of touching cells, but no diagonal where the ship goes round the corner. */
function skeleton(cells: Cell[]): string {
  const joined = (a: Cell, b: Cell): boolean => {
    const [down, right] = [Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])];
    if (down !== 1 || right !== 1) return down + right <= 1;
    return !includes(cells, [a[0], b[1]]) && !includes(cells, [b[0], a[1]]);
  };
  const links = (a: Cell, index: number): string[] =>
    cells.slice(index).flatMap((b) => (joined(a, b) ? [`M${centre(a)}L${centre(b)}`] : []));
  return cells.flatMap(links).join("");
}

function Deformed({ cells }: { cells: Cell[] }): VNode {
  const path = skeleton(cells);
  return (
    <>
      <path class="bent-outline" d={path} />
      <path class="bent-deck" d={path} />
      {cells.map((cell) => (
        <circle key={`${cell}`} class="parts" transform={`translate(${centre(cell)})`} r="6" />
      ))}
    </>
  );
}

export function Hull({ kind, cells, class: extra }: { kind: ShipKind; cells: Cell[]; class?: string }): VNode {
  const { length, hull, lines, parts } = DRAWINGS[kind];
  const { top, left, height, width } = bounds(cells);
  const straight = cells.length === length && height * width === length && Math.min(height, width) === 1;
  const turn = height > 1 ? " rotate(90 20 20)" : "";
  return (
    <g class={classes("hull", extra)} data-ship={kind}>
      {straight ? (
        <g transform={`translate(${left * UNIT} ${top * UNIT})${turn}`}>
          <path class="deck" d={hull} />
          <path d={lines} />
          <path class="parts" d={parts} />
        </g>
      ) : (
        <Deformed cells={cells} />
      )}
    </g>
  );
}

/** A ship out of the water, as wide as `--berth` for each of its cells. */
export function Model({ kind, sunk }: { kind: ShipKind; sunk?: boolean }): VNode {
  const { length } = DRAWINGS[kind];
  const width = length * UNIT;
  return (
    <svg class="ship-model art" style={{ "--length": length }} viewBox={`0 0 ${width} ${UNIT}`} aria-hidden="true">
      <Hull kind={kind} cells={line(length)} class={classes(sunk && "wreck")} />
      {sunk && <path class="crossed" d={`M${width / 2 - 15} 5l30 30m0-30l-30 30`} />}
    </svg>
  );
}
