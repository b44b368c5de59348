import type { ComponentChildren, VNode } from "preact";
import { classes, useNarration } from "../../ui";

export interface Beat {
  /** A few words: it has under two seconds to itself. */
  caption: string;
  /** `Cue`s, on a ground of 16 × 12 em. Screen readers get the caption alone. */
  picture: ComponentChildren;
}

/** Three pictures that light up in turn and then stay. With reduced motion all stand there at once, finished. */
export function Beats({ beats }: { beats: [Beat, Beat, Beat] }): VNode {
  useNarration(beats.map(({ caption }) => caption).join(". "));
  return (
    <ol class="beats wide">
      {beats.map(({ caption, picture }, index) => (
        <li key={caption} style={{ "--beat": index }}>
          <div class="beat-picture" aria-hidden="true">
            {picture}
          </div>
          <p class="display">{caption}</p>
        </li>
      ))}
    </ol>
  );
}

interface CueProps {
  /** Its centre, in percent of the picture. */
  x?: number;
  y?: number;
  /** Seconds into its beat, up to about 1.3. */
  at?: number;
  enter?: "pop" | "fade" | "slam" | "left" | "right";
  /** A cream card, or a gold token for points. */
  look?: "slip" | "points";
  class?: string;
  children: ComponentChildren;
}

/** A part of a beat's picture, which enters at its time. */
export function Cue({ x = 50, y = 50, at = 0, enter = "pop", look, class: extra, children }: CueProps): VNode {
  return (
    <div class="cue" style={{ left: `${x}%`, top: `${y}%`, "--at": `${at}s` }}>
      <div class={classes(`cue-${enter}`, look && `cue-${look}`, extra)}>{children}</div>
    </div>
  );
}
