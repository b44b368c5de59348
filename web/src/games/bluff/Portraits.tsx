import type { VNode } from "preact";
import { common, signed } from "../../i18n";
import { Avatar, classes } from "../../ui";
import type { Props } from "./props";

interface PortraitsProps extends Pick<Props, "player"> {
  label: string;
  seats: number[];
  /** How many there are, if `seats` has only some. */
  total: number;
  most: number;
  /** What each of them gains. */
  points?: number;
}

/** A caption, and large portraits that come on one by one, the viewer's first. */
export function Portraits({ label, seats, total, most, points, player }: PortraitsProps): VNode {
  const people = seats.map(player).sort((a, b) => Number(b.mine) - Number(a.mine));
  const shown = total > most ? people.slice(0, most - 1) : people;
  return (
    <div class={classes("bluff-portraits", total > 3 && "many")}>
      <p>{label}</p>
      <ul>
        {shown.map(({ seat, avatar, name }, index) => (
          <li key={seat} style={{ "--i": index }}>
            <Avatar of={{ avatar }} />
            <span class="name">{name}</span>
            {points ? <b>{signed(points)}</b> : null}
          </li>
        ))}
        {shown.length < total && <li style={{ "--i": shown.length }}>+ {common.others(total - shown.length)}</li>}
      </ul>
    </div>
  );
}
