import type { VNode } from "preact";
import { common, number } from "../../i18n";
import { classes, Icon } from "../../ui";
import { textOf } from "./lists";
import { Meter } from "./Meter";
import { isAudience, type Props } from "./props";
import { told } from "./texts";
import { Wording } from "./Wording";

const BARS = 4;

function truthId({ view }: Props): string | undefined {
  return view.reveal?.verdicts.find(({ source }) => source === "truth")?.option;
}

export function guessedRight(props: Props): boolean {
  return isAudience(props) && props.view.pick === truthId(props);
}

/** The score of someone in the audience and, once the round is revealed, how their guess went. */
export function AudienceScore(props: Props): VNode | null {
  const { view, room } = props;
  if (!isAudience(props)) return null;
  const { score, place } = room.you;
  const right = guessedRight(props);
  const verdict = right ? told.forTruth : view.pick ? told.guessedWrong : told.noGuess;
  return (
    <p class={classes("bluff-points-by-cause notice", right && "good")}>
      <span>
        <b>{view.reveal && !view.reveal.void ? verdict : told.yourScore}</b>
        {place && view.round < view.rounds ? told.audiencePlace(place, room.audience.count) : told.inAudience}
      </span>
      <strong>
        <span aria-hidden="true">{number(score)}</span>
        <span class="sr-only">{common.points(score)}</span>
      </strong>
    </p>
  );
}

/** How the audience voted: the truth, and the lies that it fell for most. */
export function AudienceVotes(props: Props): VNode | null {
  const { view, room } = props;
  const votes = room.audience.votes ?? {};
  const total = Object.values(votes).reduce((sum: number, count) => sum + (count ?? 0), 0);
  const truth = truthId(props);
  if (total === 0 || !truth) return null;
  const countOf = (option: string): number => votes[option] ?? 0;
  const mostFirst = (a: string, b: string): number => countOf(b) - countOf(a);
  const lies = Object.keys(votes).filter((option) => option !== truth && textOf(view, option) !== undefined);
  const shown = [truth, ...lies.sort(mostFirst).slice(0, BARS - 1)].sort(mostFirst);
  return (
    <section class="bluff-votes rise">
      <h2>{told.audienceVotes(total)}</h2>
      <ul>
        {shown.map((option) => {
          const percent = Math.round((100 * countOf(option)) / total);
          return (
            <li key={option} class={classes(option === truth && "true")}>
              <span>
                {option === truth && <Icon name="check" />}
                {option === truth && <span class="sr-only">{told.truth}: </span>}
                <Wording view={view} option={option} />
              </span>
              <b>{told.percent(percent)}</b>
              <Meter share={percent / 100} />
            </li>
          );
        })}
      </ul>
    </section>
  );
}
