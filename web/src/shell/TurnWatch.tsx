import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { type Identity, useCell } from "../core";
import { withTexts } from "../i18n";
import { duelRooms, isWatched, latestGames, loadMyGames } from "../room";
import { useModule } from "../ui";
import type { MyGames } from "../wire/scores";

const EVERY_MILLIS = 30_000;

/** On every page, hidden or not: keeps asking what waits for a player who has games over days or challenges. */
export function TurnWatch({ me }: { me: Identity }): VNode | null {
  useEffect(() => {
    const ask = (): void => {
      if (isWatched(me)) loadMyGames(me).catch(() => {});
    };
    ask();
    const timer = setInterval(ask, EVERY_MILLIS);
    return () => clearInterval(timer);
  }, [me.token]);
  const latest = useCell(latestGames);
  return latest?.player === me.id && duelRooms(latest.games).length > 0 ? <Lazy me={me} games={latest.games} /> : null;
}

function Lazy(props: { me: Identity; games: MyGames }): VNode | null {
  const code = useModule(() => withTexts(import("../room/duels/Attention")), null).value;
  return code ? <code.Attention {...props} /> : null;
}
