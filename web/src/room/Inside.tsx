import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { type Identity, Pending, useAccent } from "../app";
import { useGame } from "../app/lazy";
import { useTitle } from "../app/Page";
import { noteVisit } from "../app/visits";
import { GAMES } from "../games";
import { useAwake } from "./awake";
import { Banners } from "./Banners";
import type { Connection, Link, Received } from "./connection";
import { Lobby } from "./Lobby";
import { useFreshBuild, useNews } from "./news";
import { PhoneFrame } from "./PhoneFrame";
import { FloatingReactions } from "./Reactions";
import { Results } from "./Results";
import { playProps, type Scene, shownKind } from "./scene";
import { TvFrame } from "./TvFrame";
import { TvLobby } from "./TvLobby";
import { useSending } from "./useSending";

interface InsideProps {
  connection: Connection;
  received: Received;
  link: Link;
  me: Identity;
}

/** The room as a member sees it. */
export function Inside({ connection, received, link, me }: InsideProps): VNode {
  const { room, at } = received;
  const member = room.members.find(({ id }) => id === me.id);
  const tv = member?.role === "tv";
  const kind = shownKind(room);
  const loaded = useGame(kind);
  const timer = useMemo(() => {
    const { timer, paused = false } = room.table ?? {};
    return timer && room.stage === "playing" ? { left: timer.remaining, length: timer.length, at, paused } : null;
  }, [received]);
  const sending = useSending(connection, me, room, loaded.value?.refusals);
  const scene: Scene = { room, me, tv, kind, game: loaded.value, timer, ...sending };

  useAccent(kind);
  useTitle(`${room.code} · ${GAMES[kind].t.name}`);
  useAwake();
  useNews(room, tv);
  useFreshBuild(room.build);
  useEffect(() => {
    if (member) noteVisit({ code: room.code, id: me.id, name: member.name, avatar: member.avatar, tv });
  }, [member?.name, member?.avatar, tv]);

  const Frame = tv ? TvFrame : PhoneFrame;
  return (
    <>
      <Frame scene={scene} banners={<Banners {...scene} link={link} />}>
        {scene.game ? <Stage {...scene} /> : <Pending of={loaded} />}
      </Frame>
      <FloatingReactions room={room} />
    </>
  );
}

function Stage(scene: Scene): VNode {
  const { room, game, tv } = scene;
  const { table, lobby, stage } = room;
  const inLobby = stage === "lobby" || (stage === "results" && game?.endsInLobby);
  if (inLobby && lobby) return tv ? <TvLobby {...scene} lobby={lobby} /> : <Lobby {...scene} lobby={lobby} />;
  if (!table || !game) throw new Error("A room that is past its lobby has a game");
  if (stage === "results") return <Results key={table.id} scene={scene} table={table} />;
  const Screen = tv ? game.Tv : game.Screen;
  return <Screen key={table.id} {...playProps(scene, table)} />;
}
