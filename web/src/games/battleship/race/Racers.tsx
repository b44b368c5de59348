import "./race.css";
import type { VNode } from "preact";
import { list } from "../../../i18n";
import { Avatar, classes } from "../../../ui";
import type { Racer } from "../../../wire/battleship";
import type { Props } from "../props";
import { KINDS } from "../sea/Hull";
import { Sea } from "../sea/Sea";
import { battle, statusNames, race as t } from "../texts";
import { FLEET_CELLS, Fleet } from "./Fleet";

function progress({ status, hits }: Racer): string {
  return status === "playing" ? t.hits(hits) : statusNames[status];
}

/** The best count so far, once somebody has beaten their computer. */
export function ToBeat({ view, player, seat }: Props): VNode | null {
  const finished = view.racers.filter(({ status }) => status === "won");
  const best = Math.min(...finished.map(({ shots }) => shots));
  const leaders = finished.filter(({ shots }) => shots === best).map((racer) => player(racer.seat));
  if (!leaders.length) return null;
  return (
    <p class="notice center pop race-target" role="status">
      {leaders.some((leader) => leader.seat === seat)
        ? t.youLead(best)
        : t.toBeat(list(leaders.map(({ name }) => name)), best)}
    </p>
  );
}

/** As many as fit in one line on a phone. */
export const RIVALS_SHOWN = 2;

/** For a racer: the counts of the rivals with the most hits. */
export function Rivals({ view, player, seat }: Props): VNode {
  const rivals = view.racers.filter((racer) => racer.seat !== seat);
  const leaders = [...rivals].sort((a, b) => b.hits - a.hits || a.shots - b.shots).slice(0, RIVALS_SHOWN);
  return (
    <ul class="race-rivals" aria-label={rivals.length > RIVALS_SHOWN ? t.leaders : t.rivals}>
      {rivals
        .filter((racer) => leaders.includes(racer))
        .map((racer) => (
          <li key={racer.seat} class={racer.status}>
            <Avatar of={player(racer.seat)} />
            <b class="name">{player(racer.seat).name}</b>
            <span class="name">
              {battle.shots(racer.shots)} · {progress(racer)}
            </span>
          </li>
        ))}
    </ul>
  );
}

/** Everybody's count, beside the fleet that they are sinking. */
export function RaceBoards({ view, player }: Props): VNode {
  const count = view.racers.length;
  const crowded = count > 4;
  const columns = crowded ? Math.ceil(count / 4) : 1;
  const untold = view.options.silentSinking;
  return (
    <ul
      class={classes("race-boards wide", crowded && "crowded", count <= 2 && "pair")}
      aria-label={t.racers}
      style={{ "--columns": columns }}
    >
      {view.racers.map((racer) => (
        <li key={racer.seat} class={classes("racer", racer.status)}>
          <span class="racer-name">
            <Avatar of={player(racer.seat)} />
            <b class="name">{player(racer.seat).name}</b>
          </span>
          <span class="racer-count">
            <b>{battle.shots(racer.shots)}</b> <span>{progress(racer)}</span>
            {!untold && <span class="sr-only">, {battle.sunkCount(racer.sunk.length, KINDS.length)}</span>}
          </span>
          <span class="racer-fleet">
            <Fleet
              sunk={racer.status === "won" ? KINDS : racer.sunk}
              settled={untold ? racer.hits / FLEET_CELLS : 0}
              hits={racer.hits}
            />
            <i style={{ transform: `scaleX(${racer.hits / FLEET_CELLS})` }} />
          </span>
          {!crowded && <Sea grid={racer.grid} bare />}
        </li>
      ))}
    </ul>
  );
}
