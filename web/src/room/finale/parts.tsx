import type { VNode } from "preact";
import { Avatar, classes, Icon } from "../../ui";
import type { Award, PlayedView } from "../../wire/room";
import { GAMES } from "../catalog";
import { Poster } from "../GameCard";
import { merits } from "./texts";
import { deedOf, titleOf, winnersOf } from "./words";

/** They come in one after the other, `millis` apart. */
export function Games({ games, millis = 0 }: { games: PlayedView[]; millis?: number }): VNode {
  return (
    <ol class={classes("night-games", games.length > 4 && "many")}>
      {games.map((played, index) => (
        <li key={index} class="rise" style={{ animationDelay: `${index * millis}ms` }}>
          <Poster game={played.game} />
          <p>
            <span class="muted">{GAMES[played.game].t.name}</span>{" "}
            <b>
              {played.winnerCount > 0 && <Icon name="crown" />} {winnersOf(played)}
            </b>
          </p>
        </li>
      ))}
    </ol>
  );
}

export function AwardLine({ award }: { award: Award }): VNode {
  return (
    <div class="night-award rise">
      <Avatar of={award} />
      <p>
        <b class="night-award-title">{titleOf(award)}</b> <b class="name">{award.name}</b>{" "}
        <span class="muted">{[deedOf(award), merits[award.merit]].filter(Boolean).join(" · ")}</span>
      </p>
    </div>
  );
}

export function AwardList({ awards }: { awards: Award[] }): VNode {
  return (
    <ul class="night-awards">
      {awards.map((award) => (
        <li key={award.id}>
          <AwardLine award={award} />
        </li>
      ))}
    </ul>
  );
}
