import "./accent.css";
import type { VNode } from "preact";
import type { Card } from "../../room";

function Art(): VNode {
  return (
    <svg viewBox="0 0 160 120" stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">
      <circle cx="80" cy="60" r="55" fill="#0f5a3e" stroke="var(--accent)" stroke-width="1" />
      <g transform="rotate(-14 54 62)">
        <rect x="24" y="18" width="58" height="82" rx="5" fill="var(--cream)" />
        <path d="M53 42c-30 22-12 37-1 26l-4 12h10l-4-12c11 11 29-4-1-26" fill="var(--night)" />
        <path d="M30 35l4-11 4 11M32 31h4" fill="none" stroke="var(--night)" stroke-width="2" />
      </g>
      <g transform="rotate(13 106 62)">
        <rect x="78" y="18" width="58" height="82" rx="5" fill="var(--cream)" stroke="#0004" />
        <path d="M107 79c-33-22-13-43 0-26c13-17 33 4 0 26" fill="#b81a33" />
        <path d="M84 35l4-11 4 11M86 31h4" fill="none" stroke="#b81a33" stroke-width="2" />
      </g>
      <circle cx="76" cy="101" r="16" fill="#8e1b26" />
      <circle
        cx="76"
        cy="101"
        r="14"
        fill="none"
        stroke="var(--cream)"
        stroke-width="4"
        stroke-dasharray="5 9.66"
        stroke-linecap="butt"
      />
      <circle cx="76" cy="101" r="8" fill="none" stroke="var(--accent)" />
    </svg>
  );
}

export const card: Card = { Art, hasComputer: true };
