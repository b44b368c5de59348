import "./accent.css";
import type { VNode } from "preact";
import type { Card } from "../../room";
import { PROFILES } from "./sea/profiles";

function Art(): VNode {
  return (
    <svg viewBox="0 0 160 120" stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">
      <circle cx="80" cy="60" r="55" fill="#07333d" stroke="var(--accent)" stroke-width="1.5" />
      <path d="M80 60L107 12a55 55 0 0 1 26 33z" fill="var(--accent)" opacity="0.35" />
      <path
        d="M80 23a37 37 0 1 0 .1 0M80 42a18 18 0 1 0 .1 0M80 5v110M25 60h110"
        fill="none"
        stroke="var(--accent)"
        stroke-width="0.7"
        opacity="0.6"
      />
      <circle cx="113" cy="34" r="3.5" fill="var(--red)" />
      <path transform="translate(10 84) scale(1.75)" d={PROFILES.battleship.outline} fill="var(--cream)" />
      <path d="M8 94h144M30 101h44M86 101h40M54 108h50" stroke="var(--accent)" stroke-width="2" />
    </svg>
  );
}

export const card: Card = { Art, hasComputer: true, hasRating: true };
