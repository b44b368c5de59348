import "./accent.css";
import type { VNode } from "preact";
import type { Card } from "../../room";

function Art(): VNode {
  return (
    <svg viewBox="0 0 160 120" stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">
      <circle
        cx="80"
        cy="54"
        r="49"
        fill="none"
        stroke="#6fd8ff"
        stroke-width="5"
        stroke-dasharray="1.4 5"
        stroke-linecap="butt"
      />
      <circle cx="80" cy="54" r="40" fill="#3525a8" stroke="var(--accent)" stroke-width="1.5" />
      <path
        d="M66 44q0-14 14-14t14 12q0 7-8 11t-6 11"
        fill="none"
        stroke="var(--cream)"
        stroke-width="9"
        stroke-linecap="butt"
      />
      <path d="M75 69h10v10H75z" fill="var(--gold)" />
      <path d="M4 104l9-10h55l9 10-9 10H13z" fill="#171752" stroke="var(--accent)" stroke-width="1.5" />
      <path d="M83 104l9-10h55l9 10-9 10H92z" fill="var(--gold)" />
      <path d="M26 104h29" stroke="var(--accent)" stroke-width="3" />
      <path d="M112 104l5 5 10-10" fill="none" stroke="var(--night)" stroke-width="3" />
    </svg>
  );
}

export const card: Card = { Art };
