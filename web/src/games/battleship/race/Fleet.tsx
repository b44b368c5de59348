import "./fleet.css";
import type { VNode } from "preact";
import { classes } from "../../../ui";
import type { ShipKind } from "../../../wire/battleship";
import { KINDS } from "../sea/Hull";
import { PROFILES } from "../sea/profiles";

/** The hits that sink a whole fleet. */
export const FLEET_CELLS = 17;
const WIDTH = 400;
const GAP = 10;
const WATERLINE = 38;
const SWELL = `M-40 ${WATERLINE}q10-3 20 0${"t20 0".repeat(WIDTH / 20 + 2)}V70H-40z`;

function berth(index: number): number {
  return KINDS.slice(0, index).reduce((left, kind) => left + PROFILES[kind].length + GAP, GAP);
}

interface FleetProps {
  sunk: ShipKind[];
  /** Where sinkings are not told, the whole fleet settles by this share of its hits. */
  settled?: number;
  /** Each further one flashes on the horizon. */
  hits?: number;
}

/** A fleet on the horizon, whose ships go down as they are sunk. */
export function Fleet({ sunk, settled = 0, hits = 0 }: FleetProps): VNode {
  return (
    <svg class="fleet" viewBox={`0 0 ${WIDTH} 66`} style={{ "--settled": settled }} aria-hidden="true">
      {hits > 0 && <rect key={hits} class="fleet-flash" width={WIDTH} height={WATERLINE + 2} />}
      {KINDS.map((kind, index) => (
        <g
          key={kind}
          class={classes(sunk.includes(kind) && "sunk")}
          style={{ "--i": index }}
          transform={`translate(${berth(index)} ${WATERLINE})`}
        >
          <g class="fleet-fire" transform={`translate(${PROFILES[kind].length / 2} 0)`}>
            <path d="M-4-8q-8-9 0-14t6-13q12 0 7 10T5-8z" fill="#7d8c9466" />
            <path d="M-10 0q-2-7 3-11q0 4 3 4q-1-7 5-12q0 8 5 10q2-1 2-3q4 6 2 12z" fill="#ff6a3d" />
            <path d="M-5 0q0-5 5-9q5 5 5 9z" fill="var(--gold)" />
          </g>
          <path class="fleet-hull" d={PROFILES[kind].outline} />
        </g>
      ))}
      <path class="fleet-swell" d={SWELL} />
    </svg>
  );
}
