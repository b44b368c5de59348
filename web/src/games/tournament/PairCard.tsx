import type { VNode } from "preact";
import { Avatar, classes, Icon } from "../../ui";
import type { Props } from "./props";
import type { Pair } from "./rounds";
import { t } from "./texts";

/** Two lines, one for each side of a pair. */
export function PairCard({ of: { view, player, seat: own, tv }, pair }: { of: Props; pair: Pair }): VNode {
  const line = (seat: number | null, side: number): VNode => {
    if (seat === null) return <p class="muted">{pair.state === "bye" ? t.bye : "…"}</p>;
    const won = pair.state === "won" && pair.winner === seat;
    const lost = pair.state === "void" || (pair.state === "won" && !won);
    return (
      <p class={classes(won && "won", lost && "lost", seat === own && "mine")}>
        <Avatar of={player(seat)} />
        <span class="name">{player(seat).name}</span>
        {pair.state === "running" && pair.scores && <b>{pair.scores[side]}</b>}
        {won && <Icon name="check" />}
        {(won || lost) && <span class="sr-only">{won ? t.won : t.lost}</span>}
      </p>
    );
  };
  const shown = tv && view.phase === "playing" && pair.index !== undefined && pair.index === view.watching?.index;
  return (
    <div class={classes("cup-pair", pair.state, shown && "shown")}>
      {line(pair.seats[0], 0)}
      {line(pair.seats[1], 1)}
    </div>
  );
}
