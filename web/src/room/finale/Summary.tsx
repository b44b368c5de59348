import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, Confetti, Fit, Heading, Podium, play, useNarration } from "../../ui";
import type { Award, FinaleView } from "../../wire/room";
import { TOP } from "../hall/lists";
import { Night } from "../results/Night";
import type { Scene } from "../scene";
import { nightRows, TeamRanking } from "../teams/TeamRanking";
import { PictureDialog } from "./PictureDialog";
import { AwardLine, AwardList, Games } from "./parts";
import { finale as t } from "./texts";
import { countNight, scorers, verdict } from "./words";

const AWARDS_A_PAGE = 5;
const GAMES_A_PAGE = 5;
const PAGE_MILLIS = 8000;

type Props = Scene & { finale: FinaleView };

/** What stays on the screens until the night goes on. */
export function Summary(props: Props): VNode {
  const { room, tv, send, finale } = props;
  const [picturing, setPicturing] = useState(false);
  useNarration(verdict(room));
  useEffect(() => play("fanfare"), []);
  const best = scorers(room);
  // A top ten that reaches those without points has all who have some.
  const total = best.length < TOP ? undefined : countNight(room);
  const summary = (
    <div class="finale wide night-summary staged">
      <div class="stack">
        <div class="verdict">
          <Heading class="center pop shared swell">{verdict(room)}</Heading>
        </div>
        {best.length > 0 && <Podium entries={best} total={total} />}
        {!tv && room.you.award && <OwnAward award={room.you.award} />}
        {!tv && <Night room={room} inFinale />}
      </div>
      {tv ? <Pages {...props} /> : <Lists {...props} />}
      {best.length > 0 && <Confetti delay={1000} />}
    </div>
  );
  return (
    <>
      {tv ? <Fit>{summary}</Fit> : summary}
      {(!tv || room.you.host) && (
        <div class={tv ? "row center" : "actions"}>
          <Button kind={tv ? "plain" : "primary"} icon="download" onClick={() => setPicturing(true)}>
            {t.picture}
          </Button>
          {room.you.host && <Button onClick={() => send({ type: "stop" })}>{t.goOn}</Button>}
        </div>
      )}
      {picturing && <PictureDialog room={room} finale={finale} onClose={() => setPicturing(false)} />}
    </>
  );
}

function OwnAward({ award }: { award: Award }): VNode {
  return (
    <section class="stack card night-own">
      <h2>{t.yours}</h2>
      <AwardLine award={award} />
    </section>
  );
}

function Lists({ room, finale }: Props): VNode {
  const others = finale.awards.filter(({ id }) => id !== room.you.id);
  return (
    <div class="stack">
      {others.length > 0 && (
        <section class="stack">
          <h2>{t.awards}</h2>
          <AwardList awards={others} />
        </section>
      )}
      <section class="stack">
        <h2>{t.games}</h2>
        <Games games={finale.games} />
      </section>
    </div>
  );
}

function inPages<Item>(items: Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, page) =>
    items.slice(page * size, (page + 1) * size),
  );
}

/** A TV cannot scroll, so it turns the pages of the awards, the teams and the games, round and round. */
function Pages({ room, finale }: Props): VNode {
  const teams = nightRows(room);
  const pages: [string, VNode][] = [
    ...inPages(finale.awards, AWARDS_A_PAGE).map((awards): [string, VNode] => [
      t.awards,
      <AwardList key="awards" awards={awards} />,
    ]),
    ...inPages(finale.games, GAMES_A_PAGE).map((games): [string, VNode] => [
      t.games,
      <Games key="games" games={games} />,
    ]),
  ];
  if (teams.some(({ score }) => score > 0))
    pages.push([t.teams, <TeamRanking key="teams" room={room} rows={teams} limit={5} />]);
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setTurns(turns + 1), PAGE_MILLIS);
    return () => clearTimeout(timer);
  }, [turns]);
  const page = turns % pages.length;
  const [title, content] = pages[page] ?? [];
  return (
    <section key={page} class="stack night-page">
      <h2>
        {title} <span class="muted small">{t.page(page + 1, pages.length)}</span>
      </h2>
      {content}
    </section>
  );
}
