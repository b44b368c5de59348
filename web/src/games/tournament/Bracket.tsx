import type { VNode } from "preact";
import { classes, Ranking } from "../../ui";
import { PairCard } from "./PairCard";
import type { Props } from "./props";
import { allRounds, latestRound, type Pair, roundName } from "./rounds";
import { t } from "./texts";

/** The most pairs that a TV can show below each other. */
const TREE_HEIGHT = 8;

function Pairs({ of, pairs }: { of: Props; pairs: Pair[] }): VNode {
  return (
    <ul class={classes("cup-pairs", pairs.length > 2 * TREE_HEIGHT && "many")}>
      {pairs.map((pair) => (
        <li key={String(pair.seats)}>
          <PairCard of={of} pair={pair} />
        </li>
      ))}
    </ul>
  );
}

function withPlayers(pairs: Pair[]): Pair[] {
  return pairs.filter(({ seats }) => seats.some((seat) => seat !== null));
}

/** A round robin's table. */
export function Wins({ view, player, seat }: Props): VNode {
  const entries = Array.from({ length: view.entrants }, (_, id) => ({
    id,
    person: player(id),
    score: player(id).score,
    mine: id === seat,
  }));
  return (
    <section class="stack cup-wins">
      <h2>{t.winsSoFar}</h2>
      <Ranking entries={entries} />
    </section>
  );
}

/** For the TV: so many rounds of a knockout side by side, or the latest round alone where that has too many pairs. */
export function Bracket({ columns, ...of }: Props & { columns: number }): VNode {
  const { view } = of;
  const latest = latestRound(view);
  if (view.options.format !== "knockout" || latest.length > TREE_HEIGHT) {
    const pairs = withPlayers(latest).filter(({ state }) => state !== "bye" || latest.length <= TREE_HEIGHT);
    return <Pairs of={of} pairs={pairs} />;
  }
  const rounds = allRounds(view);
  const fitting = rounds.findIndex((pairs) => pairs.length <= TREE_HEIGHT);
  const first = Math.max(fitting, Math.min(view.draw.length - 1, rounds.length - columns));
  return (
    <div class="cup-tree">
      {rounds.slice(first, first + columns).map((pairs, column) => (
        <section key={first + column}>
          <h2>{roundName(view, first + column + 1)}</h2>
          <ul class="cup-column">
            {pairs.map((pair, place) => (
              <li key={place}>
                <PairCard of={of} pair={pair} />
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

/** For a phone: the rounds that have begun, folded away. */
export function History(of: Props): VNode {
  const { view } = of;
  return (
    <details class="cup-history">
      <summary>{t.allRounds}</summary>
      {allRounds(view)
        .slice(0, view.round)
        .map((pairs, at) => (
          <section key={at} class="stack">
            <h2>{roundName(view, at + 1)}</h2>
            <Pairs of={of} pairs={withPlayers(pairs)} />
          </section>
        ))}
    </details>
  );
}
