import type { VNode } from "preact";
import { list } from "../../i18n";
import { Avatar } from "../../ui";
import { History } from "./Bracket";
import type { Props } from "./props";
import { t } from "./texts";

const NAMED = 3;

export function Awards(props: Props): VNode {
  const { view, player, tv } = props;
  const best = view.bestTipsters;
  const people = best?.seats.map(player) ?? [];
  return (
    <>
      {best && (
        <div class="card pop cup-award">
          {people.slice(0, NAMED).map(({ seat, avatar }) => (
            <Avatar key={seat} of={{ avatar }} />
          ))}
          <p>
            <b>{t.bestTipster}</b>
            <span>
              {list(
                people.map(({ name }) => name),
                NAMED,
              )}
            </span>
            <span class="muted small">{t.rightTips(best.rightTips)}</span>
          </p>
        </div>
      )}
      {!tv && <History {...props} />}
    </>
  );
}
