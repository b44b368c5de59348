import "./sea.css";
import "./marks.css";
import type { ComponentChildren, Ref, VNode } from "preact";
import { classes } from "../../../ui";
import type { Grid, Ship, Shot } from "../../../wire/battleship";
import { letter, range, sizeOf } from "./cells";
import { Hull, UNIT } from "./Hull";
import { Impact, Marks } from "./marks";

interface SeaProps {
  grid: Grid;
  ships?: Ship[];
  shots?: Shot[];
  /** Drawn under the ships and marks. */
  underlay?: ComponentChildren;
  /** Drawn over the ships and marks. */
  overlay?: ComponentChildren;
  /** Without letters and numbers. */
  bare?: boolean;
  waterRef?: Ref<HTMLDivElement>;
  /** The `Squares`, for hands and screen readers. */
  children?: ComponentChildren;
}

export function Sea({ grid, ships = [], shots = [], underlay, overlay, bare, waterRef, children }: SeaProps): VNode {
  const size = sizeOf(grid);
  const side = size * UNIT;
  const rules = range(size - 1).map((index) => `M0 ${(index + 1) * UNIT}H${side}M${(index + 1) * UNIT} 0V${side}`);
  const waves = range(size).map((row) => `M${((row * 7 + 2) % size) * UNIT + 8} ${row * UNIT + 22}q6-7 12 0t12 0`);
  const ruler = (name: string, label: (index: number) => string | number): VNode => (
    <div class={`sea-ruler ${name}`} aria-hidden="true">
      {range(size).map((index) => (
        <span key={index} data-label={label(index)} />
      ))}
    </div>
  );
  return (
    <div class={classes("sea", bare && "bare", isVast(size) && "vast")} style={{ "--size": size }}>
      <div class="water" ref={waterRef}>
        <svg class="art" viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
          <path class="rules" d={rules.join("")} />
          <path class="waves" d={waves.join("")} />
          {underlay}
          {ships.map(({ kind, cells, sunk }) => (
            <Hull key={`${kind}${cells}`} kind={kind} cells={cells} class={sunk ? "wreck" : "afloat"} />
          ))}
          <Marks grid={grid} />
          {shots.map((shot) => (
            <Impact key={shot.number} shot={shot} />
          ))}
          {overlay}
        </svg>
        {!bare && ruler("columns", letter)}
        {!bare && ruler("rows", (row) => row + 1)}
        {children}
      </div>
    </div>
  );
}

/** Whether the sea takes a phone's whole width. */
export function isVast(size: number): boolean {
  return size > 12;
}
