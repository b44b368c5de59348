import type { VNode } from "preact";
import { navigate } from "../../core";
import { app } from "../../i18n";
import { Button, Heading, LinkButton } from "../../ui";
import type { Challenge } from "../../wire/room";
import { forgetVisit } from "../entry/visits";
import { Poster } from "../GameCard";
import type { Scene } from "../scene";
import { AskToNotify } from "./notifications";
import { challenge as t } from "./texts";

/** Takes the lobby's place until the game of a challenge starts. */
export function ChallengeRoom({ scene, challenge }: { scene: Scene; challenge: Challenge }): VNode {
  const { room, me, game, kind, send } = scene;
  const { state, from, name } = challenge;
  const other = name ?? room.members.find(({ id }) => id !== me.id)?.name ?? "";
  const stands = state === "open" || state === "accepted";
  const leave = async (): Promise<void> => {
    if (!(await send({ type: "leave" }))) return;
    forgetVisit(room.code, me.id);
    navigate("/", { replace: true });
  };
  return (
    <>
      <div class="page-art pop">
        <Poster game={kind} />
      </div>
      <Heading class="center" focusKey={state}>
        {stands ? t.waitingFor(other) : t[state]}
      </Heading>
      {game?.Summary && room.lobby && <game.Summary options={room.lobby.options} />}
      {stands && <p class="center">{state === "open" ? t.findsIt(other) : t.startsWhenBoth}</p>}
      {stands && <AskToNotify />}
      <div class="actions">
        {stands ? (
          <>
            <LinkButton kind="primary" href="#/">
              {app.home}
            </LinkButton>
            <Button onClick={leave}>{from === me.id ? t.withdraw : t.decline}</Button>
          </>
        ) : (
          <Button kind="primary" onClick={leave}>
            {app.home}
          </Button>
        )}
      </div>
    </>
  );
}
