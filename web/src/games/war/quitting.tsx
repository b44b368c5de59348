import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, Dialog, IconButton, play as sound } from "../../ui";
import type { Action } from "../../wire/war";
import { nearSide, other, type Play } from "./sides";
import { t } from "./texts";

export function EndDialog({ onClose, ...play }: Play & { onClose: () => void }): VNode {
  const side = nearSide(play);
  const { mayCallOff, offersEnd } = play.view.players[side];
  const { name } = play.player(other(side));
  const choose = (action: Action): void => {
    onClose();
    void play.act(action, { anyStep: true });
  };
  return (
    <Dialog title={t.endAsk} onClose={onClose}>
      {!play.playedOut && <p>{mayCallOff ? t.countsForNobody : t.endHint(name)}</p>}
      {/* An offer rather than `end`, which would be a loss if the opponent withdrew theirs this very moment. */}
      {!play.playedOut && (mayCallOff || !offersEnd) && (
        <Button kind={mayCallOff ? "danger" : "plain"} onClick={() => choose({ type: "offer_end" })}>
          {mayCallOff ? t.endGame : t.offerEnd}
        </Button>
      )}
      {!mayCallOff && (
        <Button kind="danger" onClick={() => choose({ type: "end" })}>
          {t.resign}
        </Button>
      )}
      <Button onClick={onClose}>{t.playOn}</Button>
    </Dialog>
  );
}

/** Offers to end the game, a forfeit that threatens or may be claimed, and a save that is not used up yet. */
export function Notices(play: Play): VNode {
  const side = nearSide(play);
  const [own, theirs] = [play.view.players[side], play.view.players[other(side)]];
  const { name } = play.player(other(side));
  const [declined, decline] = useState(false);
  useEffect(() => decline(false), [theirs.offersEnd]);
  const warning = play.table.paused ? null : own.warning;
  useEffect(() => void (warning && sound("bad")), [warning]);
  const notice = (text: string, label: string, action: Action, more?: VNode): VNode => (
    <p class="notice row small rise">
      <span class="grow">{text}</span>
      <Button small onClick={() => play.act(action, { anyStep: true })}>
        {label}
      </Button>
      {more}
    </p>
  );
  return (
    <div class="war-notices" aria-live="polite">
      {play.table.awaitsPlayers && <p class="notice small">{t.staysSaved}</p>}
      {warning && (
        <p key={warning} class="notice bad small rise" role="alert">
          {t.warning[warning]}
        </p>
      )}
      {theirs.offersEnd &&
        !declined &&
        notice(
          t.offered(name),
          t.agree,
          { type: "offer_end" },
          <IconButton kind="quiet" icon="close" label={t.playOn} onClick={() => decline(true)} />,
        )}
      {own.offersEnd && notice(t.youOffered(name), t.withdraw, { type: "withdraw_offer" })}
      {own.mayClaimForfeit && notice(t.overdue(name), t.claim, { type: "claim_forfeit" })}
    </div>
  );
}
