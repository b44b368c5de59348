// The vote for the next game: a phone's ballot, the TV's tally, and the host's way to start the winner.
import "./vote.css";
import type { VNode } from "preact";
import { number } from "../../i18n";
import { Button, classes, Icon, reducedMotion } from "../../ui";
import type { Kind } from "../../wire/kind";
import type { RoomView } from "../../wire/room";
import { GAMES, KINDS } from "../catalog";
import type { RoomProps } from "../contract";
import { EndNight } from "../finale/EndNight";
import { vote as t } from "../finale/texts";
import { Poster } from "../GameCard";
import { chooseGame } from "../lobby/choosing";
import { unlessStarted } from "../lobby/setup";
import { isVoting, votesFor, wanted } from "./tally";
import { VoteCount } from "./VoteCount";

const BALLOT = "next-game";
/** What the lobby shows by itself. */
const WAITS = ["too_few_players", "photos_missing", "too_few_photos"];

/** A second tap takes the vote back. */
export function Ballot(props: RoomProps): VNode | null {
  const { room, send } = props;
  if (!isVoting(props)) return null;
  const tile = (game: Kind): VNode => {
    const mine = room.you.vote === game;
    return (
      <button
        key={game}
        type="button"
        class={classes("game-tile", mine && "chosen")}
        aria-pressed={mine}
        onClick={() => send({ type: "vote", game: mine ? null : game })}
      >
        <Poster game={game} />
        <span class="game-name">
          {mine && <Icon name="check" />} {GAMES[game].t.name}
        </span>
        <VoteCount room={room} game={game} />
      </button>
    );
  };
  return (
    <section id={BALLOT} class="stack card ballot">
      <h2 tabIndex={-1}>{t.title}</h2>
      <div class="game-picker">{KINDS.map(tile)}</div>
      <EndNight {...props} />
    </section>
  );
}

/** The ballot lies below the results, and this leads there from the bar under the thumb. */
export function ToBallot(props: RoomProps): VNode | null {
  if (!isVoting(props) || props.room.you.vote) return null;
  const go = (): void => {
    const ballot = document.getElementById(BALLOT);
    ballot?.querySelector("h2")?.focus({ preventScroll: true });
    ballot?.scrollIntoView({ block: "center", behavior: reducedMotion() ? "auto" : "smooth" });
  };
  return (
    <Button small onClick={go}>
      {t.call}
    </Button>
  );
}

/** The leading games, on one line of a TV. A TV that hosts has its buttons on that line too. */
export function Tally({ room }: { room: RoomView }): VNode {
  const { host } = room.you;
  const games = wanted(room).slice(0, host ? 2 : 3);
  return (
    <div class="vote-tally">
      {games.length === 0 && <b class="swell">{`${t.title} ${t.onPhones}.`}</b>}
      {games.length > 0 && !host && <b class="swell">{t.title}</b>}
      {games.map((game) => (
        <span key={game} class="pop">
          <Poster game={game} /> {GAMES[game].t.name} <b>{number(votesFor(room, game))}</b>
        </span>
      ))}
    </div>
  );
}

/** The game with most votes, unless it is the one that is set up anyway. */
export function otherWinner(room: RoomView): Kind | undefined {
  const [winner] = wanted(room);
  return winner === room.lobby?.game ? undefined : winner;
}

/** A game that cannot start yet, such as one that needs photos, is set up and waits in the lobby. */
export function PlayWinner({ winner, ...props }: RoomProps & { winner: Kind }): VNode {
  const { room, send } = props;
  const onRefused = (text: string, code: string): void => void (WAITS.includes(code) || unlessStarted(text, code));
  const play = async (): Promise<void> => {
    if (await chooseGame(props, winner, room.lobby?.options)) await send({ type: "start" }, { onRefused });
  };
  return (
    <Button kind="primary" icon="play" class="play-winner" onClick={play}>
      {t.play(GAMES[winner].t.name)}
    </Button>
  );
}
