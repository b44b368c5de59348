import "./accent.css";
import type { VNode } from "preact";
import type { Card } from "../../room";
import { Face } from "./Mascot";

function Art(): VNode {
  return (
    <svg viewBox="0 0 160 120" stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">
      <circle cx="54" cy="60" r="52" fill="#8f1529" />
      <circle cx="54" cy="60" r="56" fill="none" stroke="var(--gold)" stroke-width="2.6" stroke-dasharray="0 8.8" />
      <g transform="translate(6 3) scale(.95)">
        <Face nose={1} />
      </g>
    </svg>
  );
}

export const card: Card = { Art };
