import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, useLoaded } from "../../../core";
import { signed } from "../../../i18n";
import { Button, Dialog, Pending } from "../../../ui";
import type { Booked } from "../../../wire/scores";
import type { Props } from "../props";
import { useStoredReplay } from "./load";
import { ReplayView } from "./ReplayView";
import { t } from "./texts";

function ReplayDialog({ id, onClose }: { id: string; onClose: () => void }): VNode {
  return (
    <Dialog title={t.title} class="replay-dialog" onClose={onClose}>
      <ReplayView of={useStoredReplay(id)} />
    </Dialog>
  );
}

/** What a finished game did to the ratings, and its replay. That opens over the room, whose next game may begin at any time. */
export function ResultExtras({ table: { id }, me, player, tv }: Props): VNode | null {
  const loaded = useLoaded(() => api<Booked>("GET", `api/results/${encodeURIComponent(id)}`, { token: me.token }), id);
  const [open, setOpen] = useState(false);
  if (loaded.error && !tv) return <Pending of={loaded} />;
  const { ratings = [], replay = false } = loaded.value ?? {};
  if (ratings.length === 0 && (!replay || tv)) return null;
  return (
    <div class="row center replay-extras">
      {ratings.length > 0 && <b aria-hidden="true">{t.ratings}</b>}
      {ratings.length > 0 && (
        <ul class="row center" aria-label={t.ratings}>
          {ratings.map(({ seat, rating, change, provisional }) => (
            <li key={seat} class="replay-rating pop">
              <span class="name">{player(seat).name}</span>{" "}
              <b>
                {rating}
                {provisional && (
                  <span role="img" aria-label={t.provisional} title={t.provisional}>
                    ?
                  </span>
                )}
              </b>{" "}
              <b class={change < 0 ? "replay-loss" : "replay-gain"}>{signed(change)}</b>
            </li>
          ))}
        </ul>
      )}
      {replay && !tv && (
        <Button small icon="eye" onClick={() => setOpen(true)}>
          {t.open}
        </Button>
      )}
      {open && <ReplayDialog id={id} onClose={() => setOpen(false)} />}
    </div>
  );
}
