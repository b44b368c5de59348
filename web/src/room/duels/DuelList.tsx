import "./duels.css";
import type { VNode } from "preact";
import { api, hasCode, type Identity, navigate } from "../../core";
import { Button, classes, Failure, Icon, LinkButton, useTask } from "../../ui";
import type { RoomSummary } from "../../wire/room";
import type { CorrespondenceGame, ListedChallenge, MyGames } from "../../wire/scores";
import { GAMES, useGame } from "../catalog";
import { enterRoom, resumeRoom } from "../entry/hosting";
import { hasSeenEnding } from "./endings";
import { AskToNotify } from "./notifications";
import { challenge, days, rematch } from "./texts";
import { timeLeft } from "./timeLeft";

interface Props {
  me: Identity;
  games: MyGames;
  reload: () => void;
  /** Beyond this many, a link leads to all. */
  most?: number;
}

/** A player's games over days and their challenges, with those that wait for them first. */
export function DuelList({ me, games, reload, most = Infinity }: Props): VNode | null {
  const { correspondence = [], challenges = [] } = games;
  const gamesIn = (...states: CorrespondenceGame["state"][]): VNode[] =>
    correspondence
      .filter(({ state, table }) => states.includes(state) && !(state === "ended" && hasSeenEnding(table)))
      .map((game) => <GameRow key={game.room.code} me={me} game={game} />);
  const challengesThat = (waitForMe: boolean): VNode[] =>
    challenges.flatMap(({ room, ...listed }) => {
      if (!room || (listed.sent && listed.state === "open") === waitForMe) return [];
      return <ChallengeRow key={room.code} me={me} room={room} {...listed} reload={reload} />;
    });
  const rows = [
    ...gamesIn("your_turn", "rematch_offered"),
    ...challengesThat(true),
    ...gamesIn("ended"),
    ...gamesIn("their_turn"),
    ...challengesThat(false),
  ];
  if (rows.length === 0) return null;
  return (
    <section class="stack duel-list" aria-label={days.yourDuels}>
      <h2>{days.yourDuels}</h2>
      <ul class="duel-rows">{rows.slice(0, most)}</ul>
      {rows.length > most && (
        <LinkButton small href="#/scores/games">
          {days.showAll(rows.length)}
        </LinkButton>
      )}
      <AskToNotify />
    </section>
  );
}

function Row({
  title,
  detail,
  urgent,
  onClick,
}: {
  title: string;
  detail: string;
  urgent: boolean;
  onClick: () => void;
}): VNode {
  return (
    <li>
      <button type="button" class={classes("card duel-row", urgent && "urgent")} onClick={onClick}>
        <Icon name={urgent ? "play" : "clock"} />
        <span class="grow">
          <b>{title}</b> <span class="small">{detail}</span>
        </span>
        <Icon name="next" />
      </button>
    </li>
  );
}

function GameRow({
  me,
  game: { room, state, opponent, remaining },
}: {
  me: Identity;
  game: CorrespondenceGame;
}): VNode {
  const title = {
    your_turn: days.yourTurnAgainst,
    their_turn: days.turnOf,
    ended: days.endedAgainst,
    rematch_offered: rematch.offers,
  }[state](opponent);
  return (
    <Row
      title={title}
      detail={`${GAMES[room.game].t.name} · ${remaining === null ? days.seeResult : timeLeft(remaining)}`}
      urgent={state === "your_turn" || state === "rematch_offered"}
      onClick={() => enterRoom(room.code, me)}
    />
  );
}

type ChallengeProps = Omit<ListedChallenge, "room"> & Pick<Props, "me" | "reload"> & { room: RoomSummary };

function ChallengeRow(props: ChallengeProps): VNode {
  const { me, room, sent, state, opponent } = props;
  if (!sent && state === "open") return <Invitation {...props} />;
  const title = state === "open" ? challenge.youChallenged : sent ? challenge.accepted : challenge.youAccepted;
  return (
    <Row
      title={title(opponent.name)}
      detail={`${GAMES[room.game].t.name} · ${state === "open" ? challenge.noAnswer : challenge.whenBothAreThere}`}
      urgent={state === "accepted"}
      onClick={() => enterRoom(room.code, me)}
    />
  );
}

function Invitation({ me, room: { code, game, options }, opponent, reload }: ChallengeProps): VNode {
  const task = useTask();
  const Summary = useGame(game).value?.Summary;
  // Two guests may have the same name, and the room's own page asks for another.
  const accept = (): Promise<void> =>
    resumeRoom(code, me).catch((error) => (hasCode(error, "name_taken") ? navigate(code) : Promise.reject(error)));
  const decline = (): Promise<void> =>
    api("POST", `api/rooms/${code}/commands`, { token: me.token, body: { type: "leave" } }).then(reload);
  return (
    <li class="card stack duel-invitation" data-game={game}>
      <p>
        <b>{challenge.challenges(opponent.name)}</b> <span class="small">{GAMES[game].t.name}</span>
      </p>
      {Summary && <Summary options={options} />}
      <Failure text={task.error} />
      <div class="row">
        <Button
          class="grow"
          kind="primary"
          small
          icon="check"
          aria-label={`${challenge.accept}: ${opponent.name}`}
          onClick={() => task.run(accept)}
        >
          {challenge.accept}
        </Button>
        <Button
          class="grow"
          small
          icon="close"
          aria-label={`${challenge.decline}: ${opponent.name}`}
          onClick={() => task.run(decline)}
        >
          {challenge.decline}
        </Button>
      </div>
    </li>
  );
}
