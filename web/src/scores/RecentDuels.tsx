import type { VNode } from "preact";
import type { Identity } from "../core";
import { dateTime } from "../i18n";
import { GAMES, Poster } from "../room";
import { ChallengeAgain } from "../room/duels/ChallengeAgain";
import { LinkButton } from "../ui";
import type { PastDuel } from "../wire/scores";
import { ratings, t } from "./texts";

export function RecentDuels({ me, duels }: { me: Identity; duels: PastDuel[] }): VNode | null {
  if (duels.length === 0) return null;
  return (
    <section class="stack">
      <h2>{t.recentDuels}</h2>
      <ul class="scores-list">
        {duels.map((duel) => (
          <li key={duel.id} class="card" data-game={duel.game}>
            <Poster game={duel.game} />
            <p class="grow">
              <b>{`${duel.won ? t.won : t.lost} ${t.against(duel.opponent.name)}`}</b>
              <span class="small">{GAMES[duel.game].t.name}</span>
              <span class="small muted">{dateTime(duel.endedAt)}</span>
            </p>
            <div class="row">
              {duel.replay && (
                <LinkButton small icon="eye" href={`#/replay/${duel.id}`}>
                  {ratings.replay}
                </LinkButton>
              )}
              <ChallengeAgain me={me} duel={duel} />
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
