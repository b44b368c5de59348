import "./accent.css";
import type { VNode } from "preact";
import type { Card } from "../../room";
import { Slide } from "./Slide";

function Art(): VNode {
  return (
    <svg viewBox="0 0 160 120" stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">
      <g transform="translate(0 32) rotate(-14) scale(.68)">
        <Slide scene="peaks" />
      </g>
      <g transform="translate(95 15) rotate(13) scale(.68)">
        <Slide scene="city" />
      </g>
      <g transform="translate(36 20) scale(.88)">
        <Slide scene="coast" />
      </g>
      <circle cx="120" cy="100" r="15" fill="var(--accent)" />
      <path d="M115 96a5.5 5.5 0 1 1 8 4.5q-3 1-3 3M120 109v.1" fill="none" stroke="var(--night)" stroke-width="3" />
    </svg>
  );
}

export const card: Card = { Art };
