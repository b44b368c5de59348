import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { common, signed } from "../../i18n";
import { Suspense } from "../../room/show/Suspense";
import { TeamStandings } from "../../room/teams/TeamStandings";
import { announce, classes, type Entry, Heading, play, Ranking, useMusic } from "../../ui";
import type { Rank } from "../../wire/bluff";
import { AudienceScore } from "./Audience";
import { Hide } from "./Hide";
import { Lies } from "./Lie";
import { countsOf, liesOf } from "./lists";
import { type Props, packLanguage } from "./props";
import { t, told } from "./texts";
import { Latecomer, Next } from "./Waiting";

const ROWS = 10;

/** The screen between rounds. After the last, it has no score that would spoil the podium. */
export function Standings(props: Props): VNode {
  const { view, seat, players, tv } = props;
  const { reveal } = view;
  const isLast = view.round === view.rounds;
  useMusic("reveal");
  return (
    <>
      {isLast ? <Suspense people={players.filter(({ gone }) => !gone)} /> : <Scores {...props} />}
      {reveal && !(tv && isLast) && (
        <p class="bluff-recap notice good center">
          {told.truth}: <b lang={packLanguage(view)}>{reveal.truth || t.hidden}</b>{" "}
          <span lang={packLanguage(view)}>{reveal.explanation}</span>
        </p>
      )}
      {!tv && liesOf(view).some(({ source }) => source === "player") && (
        <>
          {seat !== null && <h2 class="bluff-task">{told.likeNow}</h2>}
          <Lies {...props} />
          <Hide {...props} />
        </>
      )}
      <Next {...props} label={isLast ? t.toPodium : t.nextQuestion} />
    </>
  );
}

function Scores(props: Props): VNode {
  const { view, seat, player } = props;
  const { ranking, round, rounds } = view;
  const entry = (rank: Rank): Entry => ({
    ...rank,
    id: rank.seat,
    person: player(rank.seat),
    mine: rank.seat === seat,
  });
  const entries = ranking.map(entry);
  const inTheList = ranking.find((rank) => rank.seat === seat);
  const around = inTheList ? [] : (view.own?.neighbours ?? []);
  const own = inTheList ?? around.find((rank) => rank.seat === seat);
  // With a `gain` the list would open with the places that these three had among themselves.
  const neighbours = around.map((rank) => ({
    ...entry(rank),
    gain: 0,
    note: rank.gain ? signed(rank.gain) : undefined,
  }));
  useEffect(() => {
    play("join");
    if (own) announce(`${common.place(own.place)}, ${common.points(own.score)}`);
  }, []);
  return (
    <>
      <div class="bluff-standings wide">
        <Heading>{t.standings(round, rounds)}</Heading>
        <span class="bluff-pips" aria-hidden="true">
          {rounds <= 20 &&
            Array.from({ length: rounds }, (_, index) => <i key={index} class={classes(index < round && "played")} />)}
        </span>
      </div>
      <AudienceScore {...props} />
      <TeamStandings room={props.room} />
      {neighbours.length > 0 && own && (
        <section class="bluff-ranking stack">
          <h2 class="bluff-task">{t.yourPlace(own.place, Math.max(own.place, countsOf(view).players))}</h2>
          <Ranking entries={neighbours} />
          <h2 class="bluff-task">{t.topTen}</h2>
        </section>
      )}
      <div class={classes("bluff-ranking stack", entries.length > ROWS / 2 && "long")}>
        <Ranking entries={entries} limit={ROWS} total={view.counts?.players} />
      </div>
      <Latecomer {...props} />
    </>
  );
}
