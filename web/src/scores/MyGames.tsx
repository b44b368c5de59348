import type { VNode } from "preact";
import { api, type Identity, useIdentities, useLoaded, useRefreshed } from "../core";
import { app, dateTime, list } from "../i18n";
import { duelRooms, GAMES, loadMyGames, Poster, resumeRoom, resumeSave } from "../room";
import { DuelList } from "../room/duels/DuelList";
import { Button, confirm, Failure, IconButton, Page, Pending, useTask } from "../ui";
import type { Kind } from "../wire/kind";
import type { PastDuel, Save, Unfinished } from "../wire/scores";
import { Empty, Tabs } from "./parts";
import { RecentDuels } from "./RecentDuels";
import { t } from "./texts";

export function MyGames(): VNode {
  const { me } = useIdentities();
  return (
    <Page title={t.myGames}>
      <Tabs current="myGames" />
      {me ? <Lists me={me} /> : <Empty>{t.noGames}</Empty>}
    </Page>
  );
}

interface Item {
  key: string;
  game: Kind;
  title: string;
  detail: string;
  at: number;
  /** What is asked before `discard`. */
  warning: string;
  resume: () => Promise<void>;
  discard: () => Promise<void>;
}

/** `code` is that of the room in which the save is loaded, and waits for its players. */
function savedItem({ id, name, game, savedAt, others }: Save, me: Identity, code?: string): Item {
  const names = list(others.map((other) => other.name));
  return {
    key: id,
    game,
    title: name,
    detail: [GAMES[game].t.name, names && t.with(names), code && app.loadedIn(code)].filter(Boolean).join(" · "),
    at: savedAt,
    warning: names ? t.keptBy(names) : t.goneForGood,
    resume: () => resumeSave(id, game, me),
    discard: () => api("DELETE", `api/me/saves/${id}`),
  };
}

function unfinishedItem({ room: { code, game, players }, playedAt }: Unfinished, me: Identity): Item {
  return {
    key: code,
    game,
    title: `${GAMES[game].t.name} ${code}`,
    detail: list(players),
    at: playedAt,
    warning: t.leaveWarning,
    resume: () => resumeRoom(code, me),
    discard: () => api("POST", `api/rooms/${code}/commands`, { body: { type: "leave" } }),
  };
}

function Lists({ me }: { me: Identity }): VNode {
  const loaded = useRefreshed(() => loadMyGames(me), me.id);
  const duels = useLoaded(() => api<PastDuel[]>("GET", "api/me/duels"), me.id).value ?? [];
  const task = useTask();
  if (!loaded.value) return <Pending of={loaded} />;
  const { unfinished, saved } = loaded.value;
  const listed = duelRooms(loaded.value);
  // Also after a refusal: the list is then out of date.
  const run = (work: () => Promise<void>): Promise<void> => task.run(work).then(loaded.reload);
  const section = (title: string, items: Item[]): VNode | false =>
    items.length > 0 && (
      <section class="stack">
        <h2>{title}</h2>
        <ul class="scores-list">
          {items.map((item) => (
            <Row key={item.key} item={item} run={run} />
          ))}
        </ul>
      </section>
    );
  return (
    <>
      <Failure text={task.error} />
      <DuelList me={me} games={loaded.value} reload={loaded.reload} />
      {section(
        t.unfinished,
        unfinished
          .filter(({ room }) => !listed.includes(room.code) && !saved.some(({ id }) => id === room.save))
          .map((game) => unfinishedItem(game, me)),
      )}
      {section(
        t.saved,
        saved.map((save) => savedItem(save, me, unfinished.find(({ room }) => room.save === save.id)?.room.code)),
      )}
      <RecentDuels me={me} duels={duels} />
      {unfinished.length + saved.length + listed.length + duels.length === 0 && <Empty>{t.noGames}</Empty>}
    </>
  );
}

function Row({ item, run }: { item: Item; run: (work: () => Promise<void>) => Promise<void> }): VNode {
  const { game, title, detail, at, warning } = item;
  const discard = async (): Promise<void> => {
    const question = { title: t.deleteQuestion(title), text: warning, action: t.delete, danger: true };
    if (await confirm(question)) await run(item.discard);
  };
  return (
    <li class="card" data-game={game}>
      <Poster game={game} />
      <p class="grow">
        <b>{title}</b>
        <span class="small">{detail}</span>
        <span class="small muted">{dateTime(at)}</span>
      </p>
      <div class="row">
        <Button class="grow" small icon="play" aria-label={`${t.resume}: ${title}`} onClick={() => run(item.resume)}>
          {t.resume}
        </Button>
        <IconButton kind="quiet" icon="trash" label={`${t.delete}: ${title}`} onClick={discard} />
      </div>
    </li>
  );
}
