import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { common, list } from "../../i18n";
import { classes, play, type Sound, useNarration } from "../../ui";
import type { Verdict } from "../../wire/bluff";
import { Likes } from "./Lie";
import { authorsOf, pickersOf, pointsFor, textOf, totalsOf } from "./lists";
import { Portraits } from "./Portraits";
import type { Props } from "./props";
import { quip } from "./quip";
import type { Beat, Moment } from "./show";
import { told } from "./texts";
import { Wording } from "./Wording";

const SOUNDS: Record<Moment, Sound> = { wording: "whoosh", believers: "join", exposed: "stamp", drumroll: "drumroll" };
/** A longer text is set smaller. */
const SHORT_TEXT = 28;

/** The narrator reads the option and, if there is time, who made it up. */
function useLines({ view, player }: Props, { verdict, moment }: Beat): void {
  const { option, authors, pickers, source } = verdict;
  useNarration(textOf(view, option), view.lang);
  const names = authors.map((seat) => player(seat).name);
  const rest = totalsOf(verdict).authors - 2;
  const culprits = list(rest > 1 ? [...names.slice(0, 2), common.others(rest)] : names);
  const line = source === "house" ? told.byTheHouse : `${told.writtenBy} ${culprits}`;
  useNarration(moment === "exposed" && pickers.length > 0 ? line : null);
}

/** One option alone on stage. Until its last beat, the truth looks like any lie. */
export function Spotlight(props: Props & { beat: Beat }): VNode {
  const { view, seat, player, tv, beat } = props;
  const { verdict, moment } = beat;
  const { option } = verdict;
  const pickers = pickersOf(view, verdict, seat);
  useEffect(() => play(moment === "believers" && pickers.length === 0 ? "card" : SOUNDS[moment]), [moment]);
  useLines(props, beat);
  return (
    <div class={classes("bluff-spotlight", moment)}>
      <div class={classes("bluff-exhibit", (textOf(view, option)?.length ?? 0) > SHORT_TEXT && "long")}>
        <Wording view={view} option={option} />
        {moment === "exposed" && <strong class="bluff-stamp">{quip(told.stamps, option)}</strong>}
      </div>
      <div class="bluff-cast">
        {moment !== "wording" && (
          <div class="bluff-believers">
            <Portraits
              label={quip(pickers.length > 0 ? told.believers : told.noBelievers, option)}
              seats={pickers}
              total={totalsOf(verdict).pickers}
              most={tv ? 6 : 4}
              player={player}
            />
          </div>
        )}
        {moment === "exposed" && <Culprits {...props} verdict={verdict} />}
      </div>
    </div>
  );
}

function Culprits(props: Props & { verdict: Verdict }): VNode {
  const { view, seat, player, verdict } = props;
  return (
    <div class="bluff-culprit">
      <Portraits
        label={verdict.source === "house" ? told.byTheHouse : told.writtenBy}
        seats={authorsOf(view, verdict, seat)}
        total={totalsOf(verdict).authors}
        most={3}
        points={pointsFor(view, verdict)}
        player={player}
      />
      <Likes {...props} verdict={verdict} />
    </div>
  );
}
