import type { VNode } from "preact";
import { Avatar, classes, Icon } from "../../ui";
import { Bar } from "./Bar";
import { OWNER } from "./Round";
import { countPicks, type PhaseProps } from "./scene";
import { t } from "./texts";

/** What a TV has room for above the scores. */
const TV_ROWS = 3;
const PHONE_ROWS = 6;

function Share({ count, of }: { count: number; of: number }): VNode {
  return (
    <td>
      <b>{count}</b>
      <Bar share={count / (of || 1)} />
    </td>
  );
}

/** How many picked each name, among the players and in the audience. For more people than portraits could show. */
export function Votes({ view, room, player, tv, stage }: PhaseProps<"reveal"> & { stage: number }): VNode {
  const { votes } = room.audience;
  const owner = stage >= OWNER ? view.owner : undefined;
  const rows = view.players
    .map((seat) => ({ seat, players: countPicks(view, (pick) => pick === seat), audience: votes?.[seat] ?? 0 }))
    .filter(({ seat, players, audience }) => players + audience > 0 || seat === owner)
    .sort(
      (a, b) => Number(b.seat === owner) - Number(a.seat === owner) || b.players + b.audience - a.players - a.audience,
    );
  const players = countPicks(view, (pick) => pick !== null);
  const audience = rows.reduce((sum, row) => sum + row.audience, 0);
  return (
    <table class="photo-votes rise" aria-label={t.picks}>
      <thead>
        <tr>
          <th scope="col">
            <span class="sr-only">{t.names}</span>
          </th>
          <th scope="col">{t.players}</th>
          {audience > 0 && <th scope="col">{t.audience}</th>}
        </tr>
      </thead>
      <tbody>
        {rows.slice(0, tv ? TV_ROWS : PHONE_ROWS).map((row) => (
          <tr key={row.seat} class={classes(row.seat === owner && "right")}>
            <th scope="row">
              <span class={classes("photo-named display", row.seat === owner && "swell")}>
                <Avatar of={{ avatar: player(row.seat).avatar }} />
                <span class="name">{player(row.seat).name}</span>
                {row.seat === owner && <Icon name="check" />}
                {row.seat === owner && <span class="sr-only">{t.owner}</span>}
              </span>
            </th>
            <Share count={row.players} of={players} />
            {audience > 0 && <Share count={row.audience} of={audience} />}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
