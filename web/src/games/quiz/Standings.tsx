import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { common } from "../../i18n";
import { TeamStandings } from "../../room/teams/TeamStandings";
import { announce, type Entry, Heading, play, Ranking } from "../../ui";
import type { Rank } from "../../wire/quiz";
import { Next, OwnScore } from "./parts";
import type { Props } from "./props";
import { t } from "./texts";

/** A shared screen shows no more, so that it never shows who is last. */
const TOP = 5;

/** The scores at the last ranking on this screen. The view has no gains. */
let earlier = { table: "", round: 0, scores: [] as number[] };

/** By seat, the scores before this question, as far as this screen has seen them. */
function useScoresBefore({ view, table, players }: Props): number[] {
  const [before] = useState(() => {
    if (view.round === 1) return players.map(() => 0);
    return earlier.table === table.id && earlier.round === view.round - 1 ? earlier.scores : [];
  });
  useEffect(() => {
    earlier = { table: table.id, round: view.round, scores: players.map(({ score }) => score) };
  }, []);
  return before;
}

export function Standings(props: Props): VNode {
  const { view, room, seat, player, tv } = props;
  const before = useScoresBefore(props);
  const own = view.neighbours.find((rank) => rank.seat === seat);
  const top = view.ranking.slice(0, TOP);
  const shown = own && !top.some((rank) => rank.seat === seat) ? [...top, own] : top;
  const entry = (rank: Rank): Entry => ({
    ...rank,
    // A phone adds its own row, whose place before is not among these.
    gain: tv ? rank.score - (before[rank.seat] ?? rank.score) : 0,
    id: rank.seat,
    person: player(rank.seat),
    mine: rank.seat === seat,
  });
  useEffect(() => {
    play("join");
    if (own) announce(`${common.place(own.place)}, ${common.points(own.score)}`);
  }, []);
  return (
    <>
      <Heading>{t.standings(view.round, view.rounds)}</Heading>
      <OwnScore {...props} />
      <div class="quiz-standings">
        <div class="stack">
          <Ranking entries={shown.map(entry)} />
        </div>
        <TeamStandings room={room} />
      </div>
      <Next {...props} />
    </>
  );
}
