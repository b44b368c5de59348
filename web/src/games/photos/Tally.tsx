import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { common } from "../../i18n";
import { Avatar, Button, Chip, classes, Icon } from "../../ui";
import { OWNER } from "./Round";
import type { PhaseProps } from "./scene";
import { t } from "./texts";

/** What a TV has room for. With more than a `CROWD` a phone shows no more, until it is asked to. */
const PILES = 3;
const FACES = 5;
const CROWD = 8;

/** Every pick, in a pile for each player who was named. */
export function Tally({ view, player, tv, stage }: PhaseProps<"reveal"> & { stage: number }): VNode {
  const [unfolded, setUnfolded] = useState(false);
  const crowded = view.guesses.length > CROWD;
  const brief = tv || (crowded && !unfolded);
  const owner = stage >= OWNER ? view.owner : undefined;
  const piles = [...new Set(view.guesses.map(({ pick }) => pick))]
    .map((pick) => ({
      pick,
      pickers: view.guesses.filter((guess) => guess.pick === pick).map(({ seat }) => player(seat)),
    }))
    .sort(
      (a, b) =>
        Number(b.pick === owner) - Number(a.pick === owner) ||
        Number(a.pick === null) - Number(b.pick === null) ||
        b.pickers.length - a.pickers.length,
    );
  const shown = brief ? piles.slice(0, PILES) : piles;
  return (
    <>
      <ul class={classes("photo-tally", brief && "brief")} aria-label={t.picks}>
        {shown.map(({ pick, pickers }, index) => (
          <li
            key={pick ?? "none"}
            class={classes("rise", pick === owner && "right")}
            style={{ "--i": 2 * Math.min(index, 5) }}
          >
            <span class={classes("photo-named display", pick === owner && "swell")}>
              {pick !== null && <Avatar of={{ avatar: player(pick).avatar }} />}
              <span class="name">{pick === null ? t.noPick : player(pick).name}</span>
              {pick !== null && player(pick).state === "left" && <span class="small muted">{common.left}</span>}
              {pick === owner && <Icon name="check" />}
              <span class="sr-only">{pick === owner ? `${t.owner}, ${t.pickedBy}` : pick !== null && t.pickedBy}</span>
            </span>
            <span class="photo-pile">
              {pickers
                .slice(0, brief ? FACES : undefined)
                .map((one) =>
                  brief && pickers.length > 2 ? <Avatar key={one.seat} of={one} /> : <Chip key={one.seat} of={one} />,
                )}
              {brief && pickers.length > FACES && <b>+{pickers.length - FACES}</b>}
            </span>
          </li>
        ))}
      </ul>
      {!tv && crowded && (
        <Button kind="quiet" small icon="eye" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
          {unfolded ? t.fewerPicks : t.allPicks}
        </Button>
      )}
      {tv && piles.length > shown.length && (
        <p class="muted small center">+ {common.others(piles.length - shown.length)}</p>
      )}
    </>
  );
}
