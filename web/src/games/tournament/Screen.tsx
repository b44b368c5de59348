import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { app } from "../../i18n";
import { GAMES, HowToPlay, useGame } from "../../room";
import { Button, Dialog, play } from "../../ui";
import { Match } from "./Match";
import { Overview } from "./Overview";
import type { Props } from "./props";
import { ownIndex, roundName } from "./rounds";
import { t } from "./texts";

/** It lies over the page, so that nothing moves under the player's finger. */
function Warning(): VNode {
  useEffect(() => play("bad"), []);
  return (
    <p class="toast bad pop cup-warning" role="alert">
      {t.warning}
    </p>
  );
}

/** The round, and the rules of the matches' game, which the frame's own help does not have. */
function RoundLine({ view, rules }: Props & { rules: string[] }): VNode {
  const [open, setOpen] = useState(false);
  const { game } = view.options;
  return (
    <div class="cup-line">
      <span class="badge">{roundName(view, view.round)}</span>
      <button type="button" onClick={() => setOpen(true)}>
        {t.rulesOf(GAMES[game].t.name)}
      </button>
      {open && (
        <Dialog title={app.howToPlay} onClose={() => setOpen(false)}>
          <HowToPlay lines={rules} />
        </Dialog>
      )}
    </div>
  );
}

export function Screen(props: Props): VNode {
  const { view, room, seat, table, act } = props;
  const loaded = useGame(view.options.game);
  // The round whose match the viewer has turned away from: their own that is over, or the one that spectators are shown.
  const [closedIn, setClosedIn] = useState(0);
  const closed = closedIn === view.round;
  const own = ownIndex(view, seat);
  const isPlaying = own !== undefined && view.running.includes(own);
  const watched = view.phase === "playing" && (seat !== null || !closed) ? view.watching : null;
  const close = (): void => {
    setClosedIn(view.round);
    if (seat !== null && view.watching) void act({ type: "watch", index: null }, { anyStep: true });
  };
  const watch = (index: number): void => {
    setClosedIn(view.round);
    void act({ type: "watch", index }, { anyStep: true });
  };

  let shown = watched;
  if (own !== undefined && (isPlaying || !(closed || view.watching || view.ready)))
    shown = { index: own, view: view.match };
  if (!shown) return <Overview {...props} onWatch={room.you.status === "member" ? watch : undefined} />;
  const mayClose = !isPlaying && room.you.status === "member";
  return (
    <>
      <RoundLine {...props} rules={loaded.value?.howToPlay() ?? []} />
      <Match of={props} loaded={loaded} index={shown.index} view={shown.view} />
      {view.warned && !table.paused && <Warning />}
      {mayClose && (
        <div class="actions">
          <Button kind={shown.index === own ? "primary" : "plain"} onClick={close}>
            {view.phase === "between" ? t.toNextRound : t.allMatches}
          </Button>
        </div>
      )}
    </>
  );
}
