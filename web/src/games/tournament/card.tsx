import "./accent.css";
import type { VNode } from "preact";
import type { Card } from "../../room";

function Art(): VNode {
  return (
    <svg class="art" viewBox="0 0 160 120" aria-hidden="true">
      <path d="M26 30h12v60H26M38 60h14M134 30h-12v60h12M122 60h-14" stroke="var(--cream)" />
      <circle cx="17" cy="30" r="10" fill="var(--sky)" />
      <circle cx="17" cy="90" r="10" fill="var(--pink)" />
      <circle cx="143" cy="30" r="10" fill="var(--mint)" />
      <circle cx="143" cy="90" r="10" fill="var(--lilac)" />
      <path d="M60 26H48q0 22 16 24M100 26h12q0 22-16 24" stroke="var(--gold)" stroke-width="5" />
      <path d="M58 16h44v24q0 22-17 27v17h-10V67q-17-5-17-27z" fill="var(--gold)" />
      <path d="M62 84h36l4 18H58z" fill="var(--cream)" />
      <path d="M80 27l3 8h8l-6 6 2 8-7-4-7 4 2-8-6-6h8z" fill="var(--night)" stroke="none" />
    </svg>
  );
}

export const card: Card = { Art };
