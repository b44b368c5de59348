// biome-ignore-all lint/a11y/useSemanticElements: a table cannot be stretched evenly over the drawing
// biome-ignore-all lint/a11y/useFocusableInteractive: in a grid only the cells take the focus
// biome-ignore-all lint/a11y/useKeyWithClickEvents: the grid handles the keys of its cells
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Cell, Grid, Ship } from "../../../wire/battleship";
import { markNames, shipNames } from "../texts";
import { cellName, clamp, includes, markAt, range, same, sizeOf } from "./cells";

export const ARROWS: Record<string, Cell> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
const MOVES: Record<string, Cell> = { ...ARROWS, Home: [0, -99], End: [0, 99], PageUp: [-99, 0], PageDown: [99, 0] };

interface SquaresProps {
  label: string;
  grid: Grid;
  ships: Ship[];
  selected?: Cell[];
  /** More to say of a cell. */
  note?: (cell: Cell) => string;
  /** Whether a pick here does anything. */
  isOpen?: (cell: Cell) => boolean;
  onPick?: (cell: Cell, byKey: boolean) => void;
  /** The mouse or the keyboard has come to a cell, or left the grid. */
  onPoint?: (cell?: Cell) => void;
  /** Sees each key first, and says whether it has used it. */
  onKey?: (event: KeyboardEvent) => boolean;
}

/** The named cells over a `Sea`: one tab stop, and arrow keys within. */
export function Squares({ label, grid, ships, selected, note, isOpen, onPick, onPoint, onKey }: SquaresProps): VNode {
  const size = sizeOf(grid);
  const [cursor, setCursor] = useState<Cell>([0, 0]);

  const describe = (cell: Cell): string => {
    const ship = ships.find(({ cells }) => includes(cells, cell));
    const mark = markAt(grid, cell);
    return [cellName(cell), ship && shipNames[ship.kind], mark !== "untouched" && markNames[mark], note?.(cell)]
      .filter(Boolean)
      .join(", ");
  };

  const press = (event: KeyboardEvent & { currentTarget: HTMLElement }): void => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const move = MOVES[event.key];
    if (onKey?.(event)) event.preventDefault();
    else if (move) {
      event.preventDefault();
      const to: Cell = [clamp(cursor[0] + move[0], 0, size - 1), clamp(cursor[1] + move[1], 0, size - 1)];
      event.currentTarget.querySelectorAll<HTMLElement>("[role=gridcell]")[to[0] * size + to[1]]?.focus();
      onPoint?.(to);
    } else if (event.key === "Enter" || event.key === " ") {
      event.preventDefault();
      if (!event.repeat) onPick?.(cursor, true);
    }
  };

  const draw = (cell: Cell): VNode => (
    <div
      key={cell[1]}
      role="gridcell"
      tabIndex={same(cell, cursor) ? 0 : -1}
      aria-label={describe(cell)}
      aria-selected={selected && includes(selected, cell)}
      aria-disabled={isOpen && !isOpen(cell)}
      onFocus={() => setCursor(cell)}
      onClick={() => onPick?.(cell, false)}
      onPointerEnter={(event) => event.pointerType === "mouse" && onPoint?.(cell)}
    />
  );

  return (
    <div
      class="sea-cells"
      role="grid"
      aria-label={label}
      aria-readonly={!onPick}
      onKeyDown={press}
      onPointerLeave={(event) => event.pointerType === "mouse" && onPoint?.()}
    >
      {range(size).map((row) => (
        <div key={row} role="row">
          {range(size).map((column) => draw([row, column]))}
        </div>
      ))}
    </div>
  );
}
