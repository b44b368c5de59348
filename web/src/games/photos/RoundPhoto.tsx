import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Avatar, classes, type Person, Spinner } from "../../ui";
import { fittingSide, usePhoto } from "./pictures";
import type { PhaseProps } from "./scene";
import { t } from "./texts";

/** The round's photo in a frame, as large as its place allows. A question mark is pinned on it, and then its owner. */
export function RoundPhoto({ owner, ...props }: PhaseProps<"guessing" | "reveal"> & { owner?: Person }): VNode {
  const { photo } = props.view;
  const { url, late } = usePhoto(props, photo, { side: fittingSide(props) });
  const [ratio, setRatio] = useState<number>();
  return (
    <div ref={measure} class="photo-place">
      {url && props.tv && <i class="photo-spill" style={{ backgroundImage: `url(${url})` }} />}
      {!url && (late ? <p role="status">{t.notLoaded}</p> : <Spinner />)}
      {url && (
        <div class={classes("photo-frame", ratio !== undefined && "developed")} style={{ "--ratio": ratio }}>
          <img
            src={url}
            alt={t.photoOfRound}
            onLoad={({ currentTarget: img }) => setRatio(img.naturalWidth / img.naturalHeight)}
          />
          <span key={Boolean(owner)} class={classes("photo-pin pop", !owner && "unknown")} aria-hidden="true">
            {owner ? <Avatar of={{ avatar: owner.avatar }} /> : "?"}
          </span>
        </div>
      )}
    </div>
  );
}

/** Stands in for container units, which came after the oldest browsers. */
function measure(place: HTMLElement | null): (() => void) | undefined {
  if (!place) return undefined;
  const resizes = new ResizeObserver(() => {
    place.style.setProperty("--width", `${place.clientWidth}px`);
    place.style.setProperty("--height", `${place.clientHeight}px`);
  });
  resizes.observe(place);
  return () => resizes.disconnect();
}
