import type { VNode } from "preact";
import { Button, classes, Icon } from "../../ui";
import type { Verdict } from "../../wire/bluff";
import { authorsOf, countsOf, gainOf, liesOf, likes, pickersOf, pointsFor, textOf, totalsOf, wrote } from "./lists";
import { PlayerGroup } from "./PlayerGroup";
import type { Props } from "./props";
import { told } from "./texts";
import { Wording } from "./Wording";

type LieProps = Props & { verdict: Verdict };

/** A phone lists no more lies than a table of 50 can write, besides the viewer's own. */
const MOST_ON_A_PHONE = 52;

/** Who wrote a lie, and which of them fell for it themselves. */
function Authors({ view, verdict, seat, player }: LieProps): VNode {
  if (verdict.source === "house") return <p class="bluff-player-group bluff-caption">{told.byTheHouse}</p>;
  const authors = authorsOf(view, verdict, seat);
  const ownGoals = authors.filter((author) => pickersOf(view, verdict, seat).includes(author));
  return (
    <>
      <PlayerGroup
        label={told.writtenBy}
        seats={authors}
        total={totalsOf(verdict).authors}
        player={player}
        points={() => pointsFor(view, verdict)}
      />
      <PlayerGroup
        label={told.ownLie}
        seats={ownGoals}
        player={player}
        points={(author) => gainOf(view, author)?.forOwnLie}
      />
    </>
  );
}

/** A button for those who may like the lie, and the count for everybody else. */
export function Likes({ view, verdict, seat, act }: LieProps): VNode | null {
  const { option, source } = verdict;
  const text = textOf(view, option);
  const count = totalsOf(verdict).likers;
  if (seat !== null && source === "player" && text && !wrote(view, verdict, seat)) {
    const liked = likes(view, verdict, seat);
    return (
      <Button
        small
        icon="heart"
        class="bluff-like"
        aria-pressed={liked}
        aria-label={`${told.like(text)}: ${count}`}
        onClick={() => act({ type: liked ? "unlike" : "like", option }, { anyStep: true })}
      >
        {count > 0 && count}
      </Button>
    );
  }
  if (count === 0) return null;
  return (
    <span key={count} class="bluff-likes pop" role="img" aria-label={told.likes(count)}>
      <Icon name="heart" /> {count}
    </span>
  );
}

function Victims({ view, verdict, seat, player, tv }: LieProps): VNode | null {
  const pickers = pickersOf(view, verdict, seat);
  const seats = pickers.filter(
    (picker) => !verdict.authors.includes(picker) && !(picker === seat && wrote(view, verdict, picker)),
  );
  const total = totalsOf(verdict).pickers - (pickers.length - seats.length);
  const most = tv ? (view.shortBallots ? 2 : 3) : view.shortBallots ? 6 : 50;
  return <PlayerGroup label={told.fooled} seats={seats} total={total} player={player} most={most} />;
}

/** The TV has room for the lies that fooled most: two rows of them, or one if they have many names to show. */
function listed({ view, seat, tv }: Props): Verdict[] {
  const lies = liesOf(view);
  if (tv)
    return view.shortBallots ? lies.filter(({ staged }) => staged) : lies.slice(0, countsOf(view).players > 8 ? 4 : 8);
  const isOwn = (lie: Verdict): boolean => seat !== null && (lie.option === view.pick || wrote(view, lie, seat));
  return lies.filter((lie, index) => index < MOST_ON_A_PHONE || isOwn(lie));
}

export function Lies(props: Props): VNode | null {
  const { view } = props;
  const lies = listed(props);
  if (lies.length === 0) return null;
  return (
    <ul
      class={classes("bluff-lies", view.shortBallots && "five", [5, 6].includes(lies.length) && "in-threes")}
      aria-label={told.lies}
    >
      {lies.map((verdict, index) => (
        <li key={verdict.option} class="rise" style={{ "--i": Math.min(index, 8) + 6 }}>
          <div class="bluff-lie-top">
            <Wording view={view} option={verdict.option} />
            <Likes {...props} verdict={verdict} />
          </div>
          <Authors {...props} verdict={verdict} />
          <Victims {...props} verdict={verdict} />
        </li>
      ))}
    </ul>
  );
}
