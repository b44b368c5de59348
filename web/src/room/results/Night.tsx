import type { VNode } from "preact";
import { classes, type Entry, Ranking } from "../../ui";
import type { MemberView, RoomView } from "../../wire/room";
import { countPlayers, hasShortLists, isHall, TOP } from "../hall/lists";
import { people } from "../scene";
import { nightRows, TeamRanking } from "../teams/TeamRanking";
import { t } from "../texts";

const TEAMS = 3;

/** A short list begins with the top ten, and goes on with hosts, who are no neighbours of the viewer's. */
function ranked(room: RoomView): MemberView[] {
  const nearby = room.you.nearby?.members ?? [];
  const top = people(room).slice(0, TOP);
  const lines = hasShortLists(room)
    ? [...top, ...nearby.filter((line) => !top.some(({ id }) => id === line.id))]
    : people(room);
  return lines.filter(({ role, night }) => role === "player" || night.points > 0);
}

export function nightEntries(room: RoomView): Entry[] {
  return ranked(room).map((person) => ({
    id: person.id,
    person,
    score: person.night.points,
    place: person.nightPlace,
    mine: person.id === room.you.id,
  }));
}

interface Props {
  room: RoomView;
  class?: string;
  level?: "h2" | "h3";
  limit?: number;
  /** During the finale there is no other, which would give its end away. */
  inFinale?: boolean;
}

/** The scoreboard across games, once there is something on it. */
export function Night(props: Props): VNode | null {
  const { room, level: Title = "h2", limit = isHall(room) ? TOP : 8 } = props;
  const entries = nightEntries(room);
  const scorers = entries.filter(({ score }) => score > 0).length;
  const teams = nightRows(room);
  const scoringTeams = teams.filter(({ score }) => score > 0).length;
  if (scorers + scoringTeams === 0 || (room.finale && !props.inFinale)) return null;
  return (
    <section class={classes("stack night", props.class)}>
      <Title>{t.night}</Title>
      {scoringTeams > 0 && <TeamRanking room={room} rows={teams} limit={TEAMS} />}
      {/* In a hall nearly everybody has no points, and a few of them would be picked for no reason. */}
      <Ranking
        entries={entries}
        limit={isHall(room) ? Math.min(limit, scorers) : limit}
        total={hasShortLists(room) ? countPlayers(room) : undefined}
      />
      <p class="hint">{t.nightHint}</p>
    </section>
  );
}
