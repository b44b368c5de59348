import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { api, navigate, useIdentities, useRefreshed } from "../core";
import { common, number } from "../i18n";
import { GAMES, KINDS, Poster, useAccent } from "../room";
import { Choice, classes, IconButton, Page, Pending } from "../ui";
import type { Kind } from "../wire/kind";
import type { Against, Leader, Leaderboard } from "../wire/scores";
import { bookmarkPath, keepBookmark, trailTo } from "./bookmark";
import { Empty, Face, GuestHint, Tabs } from "./parts";
import { Rating } from "./Ratings";
import { ratings, t } from "./texts";

interface Board {
  game: Kind;
  /** By the wins against these, or by rating. */
  order: Against | "rating";
  /** From 1. */
  page: number;
}

export function Leaderboards({ game, order, page }: Board): VNode {
  useAccent(game);
  const { me } = useIdentities();
  return (
    <Page title={t.leaderboard}>
      <Tabs current="leaderboard" />
      <nav class="scores-games" aria-label={t.games}>
        {KINDS.map((kind) => (
          <a key={kind} href={`#/scores/${kind}`} data-game={kind} aria-current={kind === game && "page"}>
            <Poster game={kind} />
            {GAMES[kind].t.name}
          </a>
        ))}
      </nav>
      {GAMES[game].hasRating && (
        <Choice
          label={ratings.orderBy}
          hint={order === "rating" ? `${ratings.whatCounts} ${ratings.provisionalHint}` : undefined}
          value={order === "rating" ? order : "people"}
          choices={[
            { value: "people", label: t.wins },
            { value: "rating", label: ratings.rating },
          ]}
          onChange={(value) => navigate(`/scores/${game}/${value}`, { replace: true })}
        />
      )}
      {GAMES[game].hasComputer && order !== "rating" && (
        <Choice
          label={t.winsAgainst}
          value={order}
          choices={(["people", "computer"] as const).map((value) => ({ value, label: t[value] }))}
          onChange={(value) => navigate(`/scores/${game}/${value}`, { replace: true })}
        />
      )}
      <Paged key={game + order} game={game} order={order} page={page} />
      {me?.kind === "guest" && <GuestHint />}
    </Page>
  );
}

function Paged({ game, order, page: wanted }: Board): VNode {
  const board = `${game}/${order}`;
  const trail = trailTo(board, wanted);
  useLayoutEffect(() => keepBookmark({ board, trail }), [board, wanted]);
  const top = useRef<HTMLElement>(null);
  const after = trail[trail.length - 1];
  const query = new URLSearchParams({ [order === "rating" ? "by" : "against"]: order, ...(after && { after }) });
  const path = `api/leaderboards/${game}?${query}`;
  const loaded = useRefreshed(() => api<Leaderboard>("GET", path, { token: null }), path);
  const page = loaded.value;
  const turn = (to: string[]): void => {
    keepBookmark({ board, trail: to });
    navigate(bookmarkPath(), { replace: true });
    top.current?.focus();
  };
  return (
    <section ref={top} class="stack scores-board" tabIndex={-1} aria-label={t.page(trail.length + 1)}>
      {!page && <Pending of={loaded} />}
      {page?.leaders.length === 0 && <Empty href={`#/play/${game}`}>{t.noLeaders}</Empty>}
      {page?.leaders[0] && <Table game={game} leaders={page.leaders} />}
      {page && (after || page.next) && (
        <div class="row center">
          <IconButton icon="back" label={t.previous} disabled={!after} onClick={() => turn(trail.slice(0, -1))} />
          <b>{t.page(trail.length + 1)}</b>
          <IconButton
            icon="next"
            label={t.next}
            disabled={!page.next}
            onClick={() => page.next && turn([...trail, page.next])}
          />
        </div>
      )}
    </section>
  );
}

function Table({ game, leaders }: { game: Kind; leaders: Leader[] }): VNode {
  const { me } = useIdentities();
  return (
    <table class="scores-table" aria-label={GAMES[game].t.name}>
      <thead>
        <tr>
          <th scope="col">{t.place}</th>
          <th scope="col">{t.player}</th>
          <th scope="col">{t.games}</th>
          <th scope="col">{leaders[0]?.rating === undefined ? t.wins : ratings.rating}</th>
        </tr>
      </thead>
      <tbody>
        {leaders.map(({ place, id, name, games, wins, rating, provisional }) => (
          <tr key={id} class={classes(id === me?.id && "mine")}>
            <td>
              <span class="scores-place" data-medal={wins > 0 && (place ?? false)}>
                {place === null ? (
                  <span role="img" aria-label={t.noPlace}>
                    –
                  </span>
                ) : (
                  number(place)
                )}
              </span>
            </td>
            <th scope="row">
              <a href={`#/scores/player/${id}`}>
                <Face id={id} />
                <span class="name">{name}</span>
                {id === me?.id && <span class="badge">{common.you}</span>}
              </a>
            </th>
            <td class="muted">{number(games)}</td>
            <td class="display">
              {rating === undefined ? number(wins) : <Rating rating={rating} provisional={provisional} />}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
