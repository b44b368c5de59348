import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { language, list } from "../../i18n";
import { Avatar, classes, Icon, play, playerColour } from "../../ui";
import type { PhaseProps } from "./scene";
import { t } from "./texts";

export function Candidates({ view, player, act }: PhaseProps<"guessing">): VNode {
  const [sent, setSent] = useState<number | null>(null);
  const chosen = sent ?? view.pick;
  const pick = async (seat: number): Promise<void> => {
    play("tap");
    setSent(seat);
    await act({ type: "pick", seat });
    setSent((latest) => (latest === seat ? null : latest));
  };
  const alphabet = new Intl.Collator(language.get(), { numeric: true });
  const candidates = view.players.map(player).sort((a, b) => alphabet.compare(a.name, b.name));
  return (
    <fieldset class={classes("photo-candidates", candidates.length > 8 && "crowd")} aria-label={t.candidates}>
      {candidates.map(({ seat, name, avatar }) => (
        <button
          key={seat}
          type="button"
          class="button"
          style={{ "--accent": playerColour(avatar) }}
          aria-pressed={seat === chosen}
          onClick={() => pick(seat)}
        >
          <Avatar of={{ avatar }} />
          <span class="name">{name}</span>
          {seat === chosen && <Icon name="check" />}
        </button>
      ))}
    </fieldset>
  );
}

/** Who has picked, and never whom. */
export function Progress({ view, player, seat }: PhaseProps<"guessing">): VNode {
  const awaited = view.players.map(player).filter((one) => !one.away && !view.picked.includes(one.seat));
  const named = seat === null && view.players.length <= 9;
  return (
    <div class="photo-progress stack">
      <p class="display">{t.picked(view.picked.length, view.players.length)}</p>
      <ul class={classes("photo-pickers", named && "named", view.players.length > 20 && "crowd")}>
        {view.players.map(player).map((one) => (
          <li key={one.seat} class={classes(view.picked.includes(one.seat) && "done")} title={one.name}>
            <Avatar of={one} />
            <span class={named ? "name" : "sr-only"}>{one.name}</span>
            {view.picked.includes(one.seat) && (
              <span class="photo-tick pop" role="img" aria-label={t.hasPicked}>
                <Icon name="check" />
              </span>
            )}
          </li>
        ))}
      </ul>
      {!named && view.picked.length > 0 && awaited.length > 0 && (
        <p class="muted small">{t.waitingFor(list(awaited.map(({ name }) => name)))}</p>
      )}
    </div>
  );
}
