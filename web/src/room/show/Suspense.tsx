import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Avatar, Heading, type Person, play, useNarration } from "../../ui";
import { show } from "../texts";

const FACES = 12;

/** Stands in for a game's last ranking. `people` must come in an order that says nothing about their scores. */
export function Suspense({ people }: { people: Person[] }): VNode {
  useEffect(() => {
    const timer = setTimeout(() => play("drumroll"), 2000);
    return () => clearTimeout(timer);
  }, []);
  useNarration(show.whoWon);
  return (
    <div class="suspense wide">
      <Heading>{show.whoWon}</Heading>
      <div aria-hidden="true">
        {people.slice(0, FACES).map(({ avatar }, index) => (
          <span key={index} style={{ "--i": index }}>
            <Avatar of={{ avatar }} />
          </span>
        ))}
      </div>
      <SecretScores />
    </div>
  );
}

export function SecretScores(): VNode {
  return <p class="muted center rise">{show.secretScores}</p>;
}
