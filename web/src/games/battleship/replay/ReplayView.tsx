import "./replay.css";
import type { VNode } from "preact";
import type { Loaded } from "../../../core";
import { dateTime } from "../../../i18n";
import { Pending } from "../../../ui";
import { Variant } from "../lobby/Variant";
import type { SeaReplay } from "./load";
import { Sharing } from "./Sharing";
import { Shots } from "./Shots";
import { Summary } from "./Summary";
import { errors, t } from "./texts";

/** A replay, on its own page or in a dialog over the room. */
export function ReplayView({ of: loaded }: { of: Loaded<SeaReplay> }): VNode {
  const replay = loaded.value;
  if (!replay) return <Pending of={loaded} errors={errors} />;
  return (
    <div key={replay.id} class="replay">
      <Summary replay={replay} />
      <Shots replay={replay} />
      <div class="stack replay-about">
        {replay.review.cut && <p class="notice">{t.cut(replay.review.shots.length)}</p>}
        <details>
          <summary>{t.howMeasured}</summary>
          <p class="small">{t.aimExplained}</p>
          <p class="small">{t.luckExplained}</p>
        </details>
        {replay.you !== null && <Sharing replay={replay} />}
        <Variant options={replay.review.options} />
        <p class="small muted">{dateTime(replay.endedAt)}</p>
      </div>
    </div>
  );
}
