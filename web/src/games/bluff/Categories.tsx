import type { VNode } from "preact";
import { common } from "../../i18n";
import { Chip, Heading } from "../../ui";
import type { Picking } from "../../wire/bluff";
import { AudienceScore } from "./Audience";
import { FinalTag } from "./Prompt";
import { type Props, packLanguage } from "./props";
import { modes } from "./texts";

/** One player picks the round's category, and the others watch. */
export function Categories(props: Props & { picking: Picking }): VNode {
  const { view, seat, player, act, picking } = props;
  const mine = picking.seat === seat;
  return (
    <>
      <div class="bluff-prompt wide pop">
        <p class="bluff-tags">
          <span>{common.round(view.round, view.rounds)}</span>
        </p>
        <Heading focusKey={view.round}>{mine ? modes.pickCategory : modes.picks(player(picking.seat).name)}</Heading>
        <FinalTag view={view} />
      </div>
      <ul class="bluff-options bluff-categories">
        {picking.categories.map((category, index) => {
          const name = (
            <bdi class="bluff-wording" lang={packLanguage(view)}>
              {category}
            </bdi>
          );
          return (
            <li key={category} class="pop" style={{ "--i": index }}>
              {mine ? (
                <button type="button" class="bluff-option" onClick={() => act({ type: "pick_category", index })}>
                  {name}
                </button>
              ) : (
                <span class="bluff-option">{name}</span>
              )}
            </li>
          );
        })}
      </ul>
      <AudienceScore {...props} />
      {!mine && (
        <div class="bluff-progress">
          <p class="row center">
            <Chip of={player(picking.seat)} />
          </p>
        </div>
      )}
    </>
  );
}
