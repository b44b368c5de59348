import type { VNode } from "preact";
import { GAMES } from "../room";
import type { HeadToHead } from "../wire/scores";
import { ratings as t } from "./texts";

/** On one's own profile the record against each opponent, and on another's the viewer's record against them. */
export function Opponents({ records, own }: { records: HeadToHead[]; own: boolean }): VNode | null {
  if (records.length === 0) return null;
  return (
    <section class="card rating-opponents">
      <h2>{own ? t.opponents : t.yourRecord}</h2>
      <p class="small muted">{t.private}</p>
      <ul class="rating-records">
        {records.map(({ opponent: { id, name, ranked }, game, wins, losses, draws }) => (
          <li key={id + game}>
            {own &&
              (ranked ? (
                <a class="name" href={`#/scores/player/${id}`}>
                  {name}
                </a>
              ) : (
                <span class="name">{name}</span>
              ))}{" "}
            <span class="small muted">{GAMES[game].t.name}</span>{" "}
            <b>{own ? t.record(wins, losses, draws) : t.record(losses, wins, draws)}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}
