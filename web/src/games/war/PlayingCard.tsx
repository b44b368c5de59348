import type { VNode } from "preact";
import type { Face, Suit } from "../../wire/war";
import { rankLetter } from "./cardNames";

/** Each is about 20 wide and high, around the origin. */
const SUITS: Record<Suit, string> = {
  hearts: "M0 10C-21-4-7-17 0-5C7-17 21-4 0 10",
  diamonds: "M0-11Q3-5 8.5 0Q3 5 0 11Q-3 5-8.5 0Q-3-5 0-11",
  spades: "M0-11C-19 2-8 11-1.2 4Q-1.5 8-4 10.5H4Q1.5 8 1.2 4C8 11 19 2 0-11",
  clubs: "M-3-1.6A5 5 0 1 1 3-1.6A5 5 0 1 1 1.1 5Q1.5 8 4 10.5H-4Q-1.5 8-1.1 5A5 5 0 1 1-3-1.6",
};

/** By rank: the heights of the pips in each outer column, and of those in the middle. */
const PIPS: Record<number, [number[], number[]]> = {
  2: [[], [40, 100]],
  3: [[], [34, 70, 106]],
  4: [[38, 102], []],
  5: [[38, 102], [70]],
  6: [[34, 70, 106], []],
  7: [[32, 70, 108], [51]],
  8: [
    [32, 70, 108],
    [51, 89],
  ],
  9: [[28, 54, 86, 112], [70]],
  10: [
    [26, 56, 84, 114],
    [41, 99],
  ],
};

/** By rank: the jack's helmet, the queen's diadem and the king's crown. */
const COURT: Record<number, string> = {
  11: "M37 66V52q0-13 13-14q-1-9 12-9q-7 3-8 9q9 3 9 14v14l-10-4V54h7v-4H40v4h7v8z",
  12: "M37 64l-4-19 9 9 2-15 6 12 6-12 2 15 9-9-4 19zM50 31l3 5-3 5-3-5z",
  13: "M36 65v-6q-8-17 12-15v-5h-4v-4h4v-4h4v4h4v4h-4v5q20-2 12 15v6z",
};

function Pip({ suit, x, y, size }: { suit: Suit; x: number; y: number; size: number }): VNode {
  return <path d={SUITS[suit]} transform={`translate(${x} ${y}) scale(${size})`} />;
}

function Picture({ rank, suit }: Face): VNode {
  const [outer, middle] = PIPS[rank] ?? [];
  if (outer && middle) {
    const places = [
      ...outer.flatMap((y) => [[38, y] as const, [62, y] as const]),
      ...middle.map((y) => [50, y] as const),
    ];
    const size = rank < 4 ? 1.15 : rank < 7 ? 0.95 : 0.8;
    return (
      <>
        {places.map(([x, y]) => (
          <Pip key={`${x} ${y}`} suit={suit} x={x} y={y} size={y > 70 ? -size : size} />
        ))}
      </>
    );
  }
  const emblem = COURT[rank];
  if (!emblem) return <Pip suit={suit} x={50} y={70} size={2.7} />;
  return (
    <>
      <rect x="28" y="20" width="44" height="100" rx="2" />
      <g fill="var(--gold)">
        <rect x="30.5" y="22.5" width="39" height="95" fill="none" stroke="var(--gold)" stroke-width="0.8" />
        <path d={emblem} />
        <path d="M36 69h28v2H36z" />
      </g>
      <g fill="var(--cream)">
        <Pip suit={suit} x={50} y={94} size={1.3} />
      </g>
    </>
  );
}

export function CardFace({ face }: { face: Face }): VNode {
  const red = face.suit === "hearts" || face.suit === "diamonds";
  return (
    <svg class="war-face" viewBox="0 0 100 140" style={{ color: red ? "#b81a33" : "var(--night)" }} aria-hidden="true">
      <rect class="war-edge" x="1.5" y="1.5" width="97" height="137" rx="7" fill="var(--cream)" />
      <g fill="currentcolor">
        <Picture {...face} />
        {[0, 180].map((angle) => (
          <g key={angle} transform={`rotate(${angle} 50 70)`}>
            <text x="16" y="27" font-size={face.rank === 10 ? 21 : 26} text-anchor="middle">
              {rankLetter(face.rank)}
            </text>
            <Pip suit={face.suit} x={16} y={39} size={0.65} />
          </g>
        ))}
      </g>
    </svg>
  );
}

/** In the colour of the side that it lies on. */
export function CardBack(): VNode {
  return (
    <svg class="war-back" viewBox="0 0 100 140" aria-hidden="true">
      <rect class="war-edge" x="1.5" y="1.5" width="97" height="137" rx="7" fill="var(--cream)" />
      <rect x="7" y="7" width="86" height="126" rx="3" fill="var(--back)" />
      <g fill="none" stroke="var(--gold)" stroke-width="1.2">
        <path d="M12 12h76v116H12zM50 12l38 58-38 58-38-58zM50 28l27 42-27 42-27-42zM12 44l21-32M88 44L67 12M12 96l21 32M88 96l-21 32" />
      </g>
      <path d="M50 48l4 17 11 5-11 5-4 17-4-17-11-5 11-5z" fill="var(--gold)" />
    </svg>
  );
}
