import type { ComponentProps, VNode } from "preact";
import { type Identity, useRefreshed } from "../core";
import { app as t, withTexts } from "../i18n";
import { duelRooms, loadMyGames, resumeSave } from "../room";
import type { DuelList } from "../room/duels/DuelList";
import { Failure, Icon, useModule, useTask } from "../ui";

const MOST = 2;
const MOST_DUELS = 5;
const WEEK_MILLIS = 7 * 24 * 3600 * 1000;

function LazyDuelList(props: ComponentProps<typeof DuelList>): VNode | null {
  const code = useModule(() => withTexts(import("../room/duels/DuelList")), null).value;
  return code ? <code.DuelList {...props} /> : null;
}

/** Games over days, challenges, and saved games that wait in a room or were saved lately. Friends change all of these. */
export function WaitingGames({ me }: { me: Identity }): VNode {
  const games = useRefreshed(() => loadMyGames(me), me.id);
  const task = useTask();
  const { saved = [], unfinished = [] } = games.value ?? {};
  const offers = saved
    .map((save) => ({ ...save, code: unfinished.find(({ room }) => room.save === save.id)?.room.code }))
    .filter(({ code, savedAt }) => code || Date.now() - savedAt < WEEK_MILLIS)
    .sort((one, other) => Number(!one.code) - Number(!other.code))
    .slice(0, MOST);
  return (
    <>
      {games.value && duelRooms(games.value).length > 0 && (
        <LazyDuelList me={me} games={games.value} reload={games.reload} most={MOST_DUELS} />
      )}
      {offers.map(({ id, name, game, code }) => {
        return (
          <button key={id} type="button" class="resume card" onClick={() => task.run(() => resumeSave(id, game, me))}>
            <Icon name="play" />
            <span class="grow">
              <b class="name">{name}</b> {code ? t.loadedIn(code) : t.savedGame}
            </span>
            <Icon name="next" />
          </button>
        );
      })}
      <Failure text={task.error} />
    </>
  );
}
