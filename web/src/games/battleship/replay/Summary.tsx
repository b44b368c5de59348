import type { VNode } from "preact";
import { percent } from "../../../i18n";
import { Icon } from "../../../ui";
import { nameOf, type SeaReplay } from "./load";
import { t } from "./texts";

/** Each side's skill and luck, the viewer's first. */
export function Summary({ replay }: { replay: SeaReplay }): VNode {
  const { you, review } = replay;
  const card = (side: 0 | 1): VNode => {
    const { aim, luck } = review.sides[side];
    const words = side === you ? t.own : t.other;
    const shots = Math.round(Math.abs(luck));
    return (
      <li key={side} class="card">
        <p class="replay-name">
          <b class="name">{nameOf(replay, side)}</b>
          {review.winner === side && (
            <span role="img" aria-label={t.winner}>
              <Icon name="trophy" />
            </span>
          )}
        </p>
        <span class="replay-meter" style={{ "--share": aim ?? 0 }} />
        {aim === null ? (
          <p class="small">{t.noShot}</p>
        ) : (
          <p class="small replay-verdict">
            <span>{words.aimed(percent(aim))}</span>{" "}
            <span>{shots === 0 ? t.even : (luck > 0 ? words.lucky : words.unlucky)(shots)}</span>
          </p>
        )}
      </li>
    );
  };
  return <ul class="replay-summary">{you === 1 ? [card(1), card(0)] : [card(0), card(1)]}</ul>;
}
