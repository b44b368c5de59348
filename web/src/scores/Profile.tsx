import type { VNode } from "preact";
import { api, useIdentities, useLoaded } from "../core";
import { dateTime, signed } from "../i18n";
import { GAMES, Poster } from "../room";
import { ChallengeAgain } from "../room/duels/ChallengeAgain";
import { Icon, LinkButton, Page, Pending } from "../ui";
import type { PastDuel, PastResult, Profile, Score, Tally } from "../wire/scores";
import { bookmarkPath } from "./bookmark";
import { Opponents } from "./Opponents";
import { Empty, Face, GuestHint, Tabs } from "./parts";
import { RatingCard } from "./Ratings";
import { ratings as r, t } from "./texts";

export function OwnProfile(): VNode {
  const { me } = useIdentities();
  if (me) return <PlayerProfile id={me.id} />;
  return (
    <Page title={t.profile}>
      <Tabs current="profile" />
      <Empty>{t.noResults}</Empty>
    </Page>
  );
}

export function PlayerProfile({ id }: { id: string }): VNode {
  const own = useIdentities().me?.id === id;
  const loaded = useLoaded(() => api<Profile>("GET", `api/players/${encodeURIComponent(id)}/profile`), id);
  const profile = loaded.value;
  return (
    <Page
      title={profile?.name ?? t.profile}
      art={profile?.ranked && <Face id={profile.id} size="5.5rem" />}
      back={`#${bookmarkPath()}`}
    >
      <Tabs current={own ? "profile" : undefined} />
      {profile ? <Record profile={profile} own={own} /> : <Pending of={loaded} />}
    </Page>
  );
}

function Record({ profile, own }: { profile: Profile; own: boolean }): VNode {
  const { ranked, scores, recent, ratings, opponents } = profile;
  const duels = useLoaded(async () => (own ? api<PastDuel[]>("GET", "api/me/duels") : []), profile.id).value;
  const played = ({ people, computer }: Score): number => people.games + computer.games;
  const mostPlayedFirst = [...scores].sort((a, b) => played(b) - played(a));
  return (
    <>
      {!ranked && <GuestHint />}
      {ratings.map((rating) => (
        <RatingCard key={rating.game} {...rating} />
      ))}
      <ul class="scores-tallies">
        {mostPlayedFirst.map((score) => (
          <GameScore key={score.game} {...score} />
        ))}
      </ul>
      <Opponents records={opponents} own={own} />
      <h2>{t.recent}</h2>
      {recent.length === 0 ? (
        <p class="muted">{t.noResults}</p>
      ) : (
        <ol class="scores-list">
          {recent.map((result) => (
            <Result key={result.endedAt} result={result} duel={duels?.find(({ id }) => id === result.id)} />
          ))}
        </ol>
      )}
    </>
  );
}

function GameScore({ game, people, computer }: Score): VNode {
  const line = (label: string, { wins, games }: Tally): VNode => (
    <p>
      <span class="small muted">{label}</span>
      <b>{games ? t.record(wins, games) : t.notPlayed}</b>
      <span class="scores-share" style={{ "--share": games && wins / games }} />
    </p>
  );
  return (
    <li class="card" data-game={game}>
      <Poster game={game} />
      <h2>{GAMES[game].t.name}</h2>
      {line(t.againstPeople, people)}
      {GAMES[game].hasComputer && line(t.againstComputer, computer)}
    </li>
  );
}

function Result({ result, duel }: { result: PastResult; duel?: PastDuel }): VNode {
  const { me } = useIdentities();
  const { game, contest, players, place, won, endedAt, ratingChange, id, replay, opponent } = result;
  const people = opponent ? r.against(opponent.name) : t.players(players);
  const company = contest === "computer" ? t.againstComputer : contest === "people" ? people : t.unranked;
  return (
    <li class="card" data-game={game}>
      <Poster game={game} />
      <p class="grow">
        <b>{GAMES[game].t.name}</b>
        <span class="small muted">{company}</span>
        <span class="small muted">{dateTime(endedAt)}</span>
        {ratingChange !== undefined && (
          <span class="small">
            {r.rating} {signed(ratingChange)}
          </span>
        )}
      </p>
      {won ? (
        <span class="badge">
          <Icon name="trophy" />
          {t.won}
        </span>
      ) : (
        <span>{players > 2 ? t.placed(place) : t.lost}</span>
      )}
      {(replay || duel) && (
        <div class="row">
          {replay && (
            <LinkButton small icon="eye" href={`#/replay/${id}`}>
              {r.replay}
            </LinkButton>
          )}
          {me && duel && <ChallengeAgain me={me} duel={duel} />}
        </div>
      )}
    </li>
  );
}
