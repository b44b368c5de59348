import type { VNode } from "preact";

export function Failure({ text }: { text: string | null }): VNode | null {
  if (!text) return null;
  return (
    <p class="notice bad" role="alert">
      {text}
    </p>
  );
}
