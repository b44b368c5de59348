import "./duels.css";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { app } from "../../i18n";
import { Icon, LinkButton, type Timer, useSecondsLeft } from "../../ui";
import type { Scene } from "../scene";
import { noteEndingSeen } from "./endings";
import { loadMyGames } from "./myGames";
import { AskToNotify } from "./notifications";
import { days as t } from "./texts";
import { timeLeft } from "./timeLeft";

/** Keeps the tab's title and the lists in step with a game over days, or a challenge, that is on screen. */
export function useCorrespondence({ room, me }: Scene): void {
  const { table, stage, challenge } = room;
  const plays = table?.byCorrespondence && room.you.seat !== null;
  const news = plays || challenge ? JSON.stringify([room.game, stage, table?.rematch, challenge]) : "";
  useEffect(() => {
    if (plays && stage === "results") noteEndingSeen(table.id);
    if (news) loadMyGames(me).catch(() => {});
  }, [news]);
}

/** Takes the place of the countdown. */
export function TimeLeft({ timer }: { timer: Timer }): VNode {
  return (
    <p class="row center small duel-time" role="timer">
      <Icon name="clock" /> {timeLeft((useSecondsLeft(timer) ?? 0) * 1000)}
    </p>
  );
}

/** Tells a player of a game over days that they need not stay. */
export function ComeBackLater({ room, me }: Scene): VNode | null {
  if (room.you.seat === null) return null;
  return (
    <div class="stack center duel-later">
      <p class="small muted">
        {t.comeBack}{" "}
        {me.kind === "guest" && (
          <>
            {t.onlyThisBrowser} <a href="#/account">{t.saveName}</a>
          </>
        )}
      </p>
      <div class="row center">
        <LinkButton small icon="back" href="#/">
          {app.home}
        </LinkButton>
        <AskToNotify />
      </div>
    </div>
  );
}
