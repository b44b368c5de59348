import type { VNode } from "preact";
import { common } from "../../i18n";
import { SecretScores } from "../../room/show/Suspense";
import { TeamStandings } from "../../room/teams/TeamStandings";
import { type Entry, Ranking } from "../../ui";
import { inAudience, type PhaseProps } from "./scene";
import { t } from "./texts";

const LEADERS = 3;

export function Scores(props: PhaseProps<"reveal"> & { limit: number }): VNode {
  const { view, room, seat, player, limit } = props;
  if (view.round === view.rounds) return <SecretScores />;
  const entries = view.guesses.map(({ seat, points }): Entry => {
    const person = player(seat);
    const place = view.places.find((placed) => placed.seat === seat)?.place;
    return { id: seat, person, score: person.score, gain: points, mine: person.mine, place };
  });
  const own = entries.findIndex(({ id }) => id === seat);
  // These rows do not count up: their places before the round are not known.
  const nearby = entries.slice(Math.max(LEADERS, own - 1), own + 2).map(({ gain, ...entry }) => entry);
  const teams = <TeamStandings room={room} limit={LEADERS} />;
  // Beside the photo, a TV has room for one ranking.
  if (props.tv && room.teams.length > 0) return teams;
  return (
    <section class="photo-scores stack rise">
      <h2>{t.scores}</h2>
      {inAudience(props) && (
        <p class="notice">{t.audienceScore(common.points(room.you.score), room.you.place ?? 1, room.audience.count)}</p>
      )}
      {view.places.length === 0 ? (
        <Ranking entries={entries} limit={limit} />
      ) : (
        <>
          <Ranking entries={entries.slice(0, LEADERS)} />
          {nearby.length > 0 && <Ranking entries={nearby} />}
        </>
      )}
      {teams}
    </section>
  );
}
