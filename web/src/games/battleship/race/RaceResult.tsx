import "./result.css";
import type { VNode } from "preact";
import { list } from "../../../i18n";
import type { Player } from "../../../room";
import { Chip, type Entry, Heading, Podium, Ranking } from "../../../ui";
import type { Props } from "../props";
import { battle, statusNames, race as t } from "../texts";

function verdict(winners: Player[]): string {
  const others = winners.filter(({ mine }) => !mine).map(({ name }) => name);
  if (others.length === winners.length) return t.winners(list(others), others.length);
  return others.length ? t.youShare(list(others)) : t.youWin;
}

export function RaceResult(props: Props): VNode {
  const { view, table, player, tv } = props;
  const standings = table.outcome?.standings ?? [];
  const winners = standings.filter(({ won }) => won).map(({ seat }) => player(seat));
  if (!winners.length) {
    return (
      <>
        <Heading class="center">{t.nobody}</Heading>
        <ul class="row center race-unranked" aria-label={t.racers}>
          {view.racers.map(({ seat, hits }) => (
            <li key={seat}>
              <Chip of={player(seat)} />
              <p class="center muted">{t.hits(hits)}</p>
            </li>
          ))}
        </ul>
      </>
    );
  }
  const entries = standings.map(({ seat, place }): Entry & { finished: boolean } => {
    const { shots = 0, hits = 0, status = "playing" } = view.racers[seat] ?? {};
    const finished = status === "won";
    // Hits rank those who did not finish.
    const note = [status !== "playing" && statusNames[status], !finished && t.hits(hits)].filter(Boolean).join(" · ");
    const person = player(seat);
    return { id: seat, person, score: shots, place, mine: person.mine, note, finished };
  });
  return (
    <>
      <Heading class="center">{verdict(winners)}</Heading>
      <div class="race-result wide">
        <Podium entries={entries.filter(({ finished }) => finished)} unit={battle.shots} />
        <div class="stack">
          <p class="center muted">{t.fewestWins}</p>
          <Ranking entries={entries} limit={tv ? 5 : undefined} />
        </div>
      </div>
    </>
  );
}
