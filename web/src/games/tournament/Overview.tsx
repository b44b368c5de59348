import type { VNode } from "preact";
import { common } from "../../i18n";
import { Avatar, Button, classes, Heading, Icon, IconButton } from "../../ui";
import { History, Wins } from "./Bracket";
import { PairCard } from "./PairCard";
import type { Props } from "./props";
import { latestRound, type Pair, roundName } from "./rounds";
import { t } from "./texts";

/** Where the viewer stands in the latest round. */
function situation({ view, seat, player }: Props, pairs: Pair[]): string | undefined {
  if (seat === null || seat >= view.entrants) return undefined;
  const own = pairs.find(({ seats }) => seats.includes(seat));
  const opponent = own?.seats.find((other) => other !== seat) ?? null;
  if (own?.state === "coming" && opponent !== null) return t.youMeet(player(opponent).name);
  if (own?.state === "bye") return t.youHaveBye;
  if (own?.winner === seat) return t.youWon;
  return own?.state === "won" && view.options.format !== "knockout" ? t.youLost : t.youAreOut;
}

function Tip({ of: { view, player, act }, pair }: { of: Props; pair: Pair }): VNode {
  const seats = pair.seats.flatMap((seat) => seat ?? []);
  const [first = "", second = ""] = seats.map((seat) => player(seat).name);
  return (
    <fieldset class="cup-tip">
      <legend class="sr-only">{t.versus(first, second)}</legend>
      {seats.map((seat) => (
        <button
          key={seat}
          type="button"
          class={classes(view.tips.includes(seat) && "chosen")}
          aria-pressed={view.tips.includes(seat)}
          onClick={() => act({ type: "tip", seat }, { anyStep: true })}
        >
          <Avatar of={player(seat)} />
          <span class="name">{player(seat).name}</span>
          {view.tips.includes(seat) && <Icon name="check" />}
        </button>
      ))}
    </fieldset>
  );
}

/** A phone that shows no match: the latest round's pairs, to tip on or to watch. */
export function Overview({ onWatch, ...of }: Props & { onWatch?: (index: number) => void }): VNode {
  const { view, room, seat, player, act } = of;
  const pairs = latestRound(view);
  const between = view.phase === "between";
  const mayTip = view.mayTip && room.you.status === "member";
  const said = situation(of, pairs);
  const name = (seat: number | null): string => (seat === null ? "" : player(seat).name);
  const row = (pair: Pair): VNode => {
    const { seats, state, index } = pair;
    const tipped = seats.find((seat) => seat !== null && view.tips.includes(seat));
    const isOpen = mayTip && (state === "coming" || state === "running");
    const watch = onWatch && state === "running" && index !== undefined && ((): void => onWatch(index));
    const label = `${t.watch}: ${t.versus(name(seats[0]), name(seats[1]))}`;
    return (
      <li key={String(seats)}>
        {isOpen ? <Tip of={of} pair={pair} /> : <PairCard of={of} pair={pair} />}
        {watch && isOpen && <IconButton icon="eye" label={label} onClick={watch} />}
        {watch && !isOpen && (
          <Button small icon="eye" aria-label={label} onClick={watch}>
            {t.watch}
          </Button>
        )}
        {!isOpen && tipped !== undefined && <p class="small muted">{t.yourTip(name(tipped))}</p>}
      </li>
    );
  };
  const matches = pairs.filter(({ state }) => state !== "bye");
  return (
    <>
      <Heading focusKey={view.phase}>{roundName(view, view.draw.length)}</Heading>
      {said && <p class="notice display">{said}</p>}
      {mayTip && <h2>{t.whoWins}</h2>}
      <ul class="cup-list">
        {matches.filter(({ state }) => state === "running").map(row)}
        {matches.filter(({ state }) => state !== "running").map(row)}
      </ul>
      {view.rightTips > 0 && <p class="muted">{t.yourRightTips(view.rightTips)}</p>}
      {view.options.format === "round_robin" && <Wins {...of} />}
      <History {...of} />
      {between && seat !== null && seat < view.entrants && (
        <div class="actions">
          <Button kind="primary" aria-disabled={view.ready} onClick={() => view.ready || act({ type: "next" })}>
            {view.ready ? t.awaited(view.awaited) : common.next}
          </Button>
        </div>
      )}
    </>
  );
}
