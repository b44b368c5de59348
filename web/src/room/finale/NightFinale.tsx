import "./finale.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { tabStorage } from "../../core";
import {
  Avatar,
  Button,
  classes,
  Fit,
  Heading,
  Icon,
  play,
  reducedMotion,
  useMusic,
  useNarration,
  useStages,
} from "../../ui";
import type { Award, FinaleView, RoomView } from "../../wire/room";
import type { Scene } from "../scene";
import { nightRows, TeamRanking } from "../teams/TeamRanking";
import { Games } from "./parts";
import { Summary } from "./Summary";
import { merits, finale as t } from "./texts";
import { deedOf, scorers, titleOf } from "./words";

/** As many as a phone in a hall is sent, so that all screens keep in step. */
const STAGED_AWARDS = 8;
const AWARD_MILLIS = 6000;
const NAME_AFTER_MILLIS = 2000;
const GAMES_MILLIS = 6000;
const TEAMS_MILLIS = 5000;
const SUSPENSE_MILLIS = 3000;

interface Beat {
  millis: number;
  screen: VNode;
}

function Opening({ room, finale }: { room: RoomView; finale: FinaleView }): VNode {
  useNarration(t.title);
  return (
    <>
      <Heading class="pop">{t.title}</Heading>
      <p class="night-kicker">{t.played(room.gamesPlayed ?? 0)}</p>
      <Games games={finale.games} millis={GAMES_MILLIS / 2 / finale.games.length} />
    </>
  );
}

/** The title first, then what earned it, and the name last. */
function Presentation({ award }: { award: Award }): VNode {
  const isNamed = useStages(1, NAME_AFTER_MILLIS) > 0;
  useNarration(isNamed ? t.awardTo(award.name, deedOf(award)) : titleOf(award));
  useEffect(() => play(isNamed ? "applause" : "whoosh"), [isNamed]);
  return (
    <div class="stack center night-presentation">
      <p class="night-kicker">{merits[award.merit] || t.awards}</p>
      <Heading class="pop">{titleOf(award)}</Heading>
      <p class="rise night-deed">{deedOf(award)}</p>
      <p class={classes("night-laureate", isNamed && "named pop")}>
        <Avatar of={award} /> <b class="name">{award.name}</b>
      </p>
    </div>
  );
}

function Teams({ room }: { room: RoomView }): VNode {
  return (
    <>
      <Heading class="pop">{t.teams}</Heading>
      <TeamRanking room={room} rows={nightRows(room)} limit={5} />
    </>
  );
}

function Suspense(): VNode {
  useMusic("none");
  useNarration(t.suspense);
  useEffect(() => play("drumroll"), []);
  return (
    <>
      <span class="night-trophy bob">
        <Icon name="trophy" />
      </span>
      <Heading class="pop">{t.suspense}</Heading>
    </>
  );
}

function beatsOf(room: RoomView, finale: FinaleView): Beat[] {
  const awards = finale.awards.slice(0, STAGED_AWARDS).reverse();
  const hasTeams = nightRows(room).some(({ score }) => score > 0);
  return [
    { millis: GAMES_MILLIS, screen: <Opening room={room} finale={finale} /> },
    ...awards.map((award) => ({ millis: AWARD_MILLIS, screen: <Presentation key={award.id} award={award} /> })),
    ...(hasTeams ? [{ millis: TEAMS_MILLIS, screen: <Teams room={room} /> }] : []),
    ...(scorers(room).length > 0 ? [{ millis: SUSPENSE_MILLIS, screen: <Suspense /> }] : []),
  ];
}

/** The beat that is on, by the time since this tab first saw the finale, so that a reload keeps in step too. */
function useBeat({ room, tv }: Scene, beats: Beat[]): [Beat | undefined, () => void] {
  const slot = `finale.${room.code}.${room.gamesPlayed}`;
  const [began, setBegan] = useState(() => tabStorage.get(slot, reducedMotion() && !tv ? 0 : Date.now()));
  const [, setNow] = useState(0);
  let ends = began;
  const beat = beats.find(({ millis }) => {
    ends += millis;
    return Date.now() < ends;
  });
  useEffect(() => {
    tabStorage.set(slot, began);
    return () => tabStorage.set(slot, null);
  }, [began]);
  useEffect(() => {
    if (!beat) return;
    const timer = setTimeout(() => setNow(Date.now()), ends - Date.now() + 1);
    return () => clearTimeout(timer);
  });
  return [beat, () => setBegan(0)];
}

/** The games, the awards, the teams, and last the night's winner. A phone with reduced motion starts at the summary. */
export function NightFinale({ finale, ...scene }: Scene & { finale: FinaleView }): VNode {
  const { room, tv } = scene;
  const [beat, skip] = useBeat(scene, beatsOf(room, finale));
  useMusic("finale");
  if (!beat) return <Summary {...scene} finale={finale} />;
  const show = <div class="stack center night-show">{beat.screen}</div>;
  return (
    <>
      {tv ? <Fit>{show}</Fit> : show}
      {(!tv || room.you.host) && (
        <div class={tv ? "row center" : "actions"}>
          <Button small kind="quiet" icon="skip" onClick={skip}>
            {t.skip}
          </Button>
        </div>
      )}
    </>
  );
}
