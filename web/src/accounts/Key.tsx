import type { VNode } from "preact";

export function Key(): VNode {
  return (
    <svg class="art account-key bob" viewBox="0 0 120 64" aria-hidden="true">
      <path d="M52 25h56l6 7-6 7h-4v12H93V39h-7v9H76v-9H52" fill="var(--gold)" />
      <circle cx="31" cy="32" r="26" fill="var(--gold)" />
      <circle cx="27" cy="32" r="9" fill="var(--paper)" />
    </svg>
  );
}
