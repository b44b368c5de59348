import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { list } from "../../i18n";
import { Avatar, Button, Chip, classes, Icon, play } from "../../ui";
import { countsOf } from "./lists";
import { Meter } from "./Meter";
import { isAudience, isPlaying, isSubject, type Props } from "./props";
import { modes, t } from "./texts";

/** Beyond this many players, faces stand in for names. */
const NAMED = 12;
/** Beyond this many, a count stands in for faces. */
const PICTURED = 50;

function isCounted({ view }: Props): boolean {
  return view.counts !== undefined || view.players.length > PICTURED;
}

function awaited(props: Props): string {
  const { view, player } = props;
  if (isCounted(props)) return t.progress(countsOf(view).done, countsOf(view).players);
  const missing = view.players.filter((seat) => !view.done.includes(seat)).map(player);
  const names = missing.filter(({ away }) => !away).map(({ name }) => name);
  return names.length > 0 ? t.waitingFor(list(names, 3)) : t.waiting;
}

/** Who has done what the phase asks, and who has not. */
export function Progress(props: Props): VNode | null {
  const { view, player, tv } = props;
  const counts = countsOf(view);
  useEffect(() => {
    if (tv && counts.done > 0) play("tap");
  }, [counts.done]);
  if (isAudience(props)) return null;
  if (isCounted(props)) {
    return (
      <div class="bluff-progress">
        <p class="bluff-count">{awaited(props)}</p>
        <Meter share={counts.done / counts.players} />
      </div>
    );
  }
  const crowd = view.players.length > NAMED;
  return (
    <div class="bluff-progress">
      <ul class="row center" aria-label={t.progress(view.done.length, view.players.length)}>
        {view.players.map((seat) => {
          const done = view.done.includes(seat);
          return (
            <li key={`${seat}.${done}`} class={classes(done && "pop", crowd && "bluff-face")}>
              {crowd ? (
                <>
                  <Avatar of={{ avatar: player(seat).avatar, away: !done }} />
                  {done && <Icon name="check" />}
                  <span class="sr-only">{done ? t.isDone(player(seat).name) : player(seat).name}</span>
                </>
              ) : (
                <Chip of={player(seat)} done={done} />
              )}
            </li>
          );
        })}
      </ul>
      {crowd && <p class="muted center">{awaited(props)}</p>}
    </div>
  );
}

/** The main button while results are shown. With `onSkip` it cuts the show short instead. */
export function Next(props: Props & { label: string; onSkip?: () => void }): VNode | null {
  const { view, seat, tv, act, label, onSkip } = props;
  if (tv || (!onSkip && !isPlaying(props))) return null;
  const pressed = !onSkip && view.done.some((done) => done === seat);
  // One element for all three states, so that it keeps the keyboard's focus.
  return (
    <div class="actions">
      <Button
        kind={onSkip ? "plain" : "primary"}
        aria-disabled={pressed}
        onClick={onSkip ?? (() => pressed || act({ type: "next" }))}
      >
        {onSkip ? t.skipShow : pressed ? awaited(props) : label}
      </Button>
    </div>
  );
}

/** Tells a latecomer why there is nothing to do, and so the player whom the round is about. */
export function Latecomer(props: Props): VNode | null {
  const { view, seat } = props;
  if (seat === null || isPlaying(props)) return null;
  if (!isSubject(props)) return <p class="bluff-note notice center">{t.latecomer}</p>;
  return (
    <p class="bluff-note notice center">
      {modes.sitOut} {view.about?.subjectGains && modes.youGain(view.double ? 2 : 1)}
    </p>
  );
}
