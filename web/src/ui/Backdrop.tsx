import type { ComponentChildren, VNode } from "preact";

/** The scenery behind a page. Its children are layers that fill the screen; without any, it is Parlour's own. */
export function Backdrop({ children }: { children?: ComponentChildren }): VNode {
  return (
    <div class="backdrop" aria-hidden="true">
      {children ?? (
        <>
          <i class="house-rays" />
          <i class="beam" />
          <i class="beam right" />
          <i class="motes" />
        </>
      )}
    </div>
  );
}
