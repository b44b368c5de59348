import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Identity } from "../core";
import { Backdrop, Pending, useTitle } from "../ui";
import { NotAdmitted } from "./audience/Admission";
import { GAMES, useGame } from "./catalog";
import type { Connection, Link, Received } from "./connection/connection";
import { useSending } from "./connection/useSending";
import { ChallengeRoom } from "./duels/ChallengeRoom";
import { ComeBackLater, TimeLeft, useCorrespondence } from "./duels/Correspondence";
import { portrait } from "./entry/portrait";
import { noteVisit } from "./entry/visits";
import { NightFinale } from "./finale/NightFinale";
import { useAnnouncements } from "./frame/announcements";
import { useAwake } from "./frame/awake";
import { Banners } from "./frame/Banners";
import { useReloadForBuild } from "./frame/build";
import { PhoneFrame } from "./frame/PhoneFrame";
import { FloatingReactions } from "./frame/Reactions";
import { useAccent } from "./GameCard";
import { inAudience } from "./hall/lists";
import { Lobby } from "./lobby/Lobby";
import { useAskingForOpening } from "./opening/asking";
import { Opening } from "./opening/Opening";
import { Results } from "./results/Results";
import { playProps, type Scene, shownKind } from "./scene";
import { RoomSound } from "./show/RoomSound";
import { TvFrame } from "./tv/TvFrame";
import { TvLobby } from "./tv/TvLobby";
import { TextVetting, textsToVet } from "./vetting/TextVetting";

interface RoomScreenProps {
  connection: Connection;
  received: Received;
  link: Link;
  me: Identity;
}

/** The room as a member sees it, or one of the audience. */
export function Room(props: RoomScreenProps): VNode | null {
  return useReloadForBuild(props.received.room.build) ? null : <RoomScreen {...props} />;
}

function RoomScreen({ connection, received, link, me }: RoomScreenProps): VNode {
  const { room, at } = received;
  const member = room.members.find(({ id }) => id === me.id);
  const tv = member?.role === "tv";
  const kind = shownKind(room);
  const loaded = useGame(kind);
  const timer = useMemo(() => {
    const { timer, paused = false, opening } = room.table ?? {};
    return timer && !opening && room.stage === "playing"
      ? { left: timer.remaining, length: timer.length, at, paused }
      : null;
  }, [room.table?.timer, room.table?.opening, room.table?.paused, room.stage, at]);
  const sending = useSending(connection, me, room, loaded.value?.refusals);
  const send = useAskingForOpening(room, sending.send);
  const overDays = room.table?.byCorrespondence;
  const scene: Scene = { room, me, tv, kind, game: loaded.value, timer: overDays ? null : timer, ...sending, send };

  useAccent(room.finale ? undefined : kind);
  useTitle(`${room.code} · ${GAMES[kind].t.name}`);
  useAwake();
  useCorrespondence(scene);
  useAnnouncements(room, tv);
  const { name, avatar } = member ?? { name: room.you.name, ...portrait(me) };
  useEffect(() => {
    if (name) noteVisit({ code: room.code, id: me.id, name, avatar, tv });
  }, [name, avatar, tv]);

  // Nobody could play another game for a second player on this screen, and it would wait for them.
  const unwanted = room.stage === "lobby" && scene.game && !scene.game.sharesScreen?.(room.lobby?.options);
  useEffect(() => {
    if (unwanted) for (const as of sending.companions) void sending.send({ type: "leave" }, { as });
  }, [unwanted, sending.companions.length]);

  const Frame = tv ? TvFrame : PhoneFrame;
  return (
    <>
      <Backdrop>{room.finale ? null : scene.game?.Scenery && <scene.game.Scenery />}</Backdrop>
      <Frame scene={scene} banners={<Banners {...scene} link={link} />}>
        {overDays && timer && <TimeLeft timer={timer} />}
        {scene.game ? <Stage {...scene} /> : <Pending of={loaded} />}
        {overDays && timer && <ComeBackLater {...scene} />}
      </Frame>
      <FloatingReactions room={room} />
      <RoomSound {...scene} />
    </>
  );
}

function Stage(scene: Scene): VNode {
  const { room, game, tv } = scene;
  const { table, lobby, stage } = room;
  if (room.finale) return <NightFinale {...scene} finale={room.finale} />;
  if (inAudience(room) && room.audience.waiting) return <NotAdmitted {...scene} />;
  if (room.challenge) return <ChallengeRoom scene={scene} challenge={room.challenge} />;
  const inLobby = stage === "lobby" || (stage === "results" && game?.endsInLobby);
  if (inLobby && lobby) return tv ? <TvLobby {...scene} lobby={lobby} /> : <Lobby {...scene} lobby={lobby} />;
  if (!table || !game) throw new Error("A room that is past its lobby has a game");
  if (stage === "results") return <Results key={table.id} scene={scene} table={table} />;
  if (table.opening) return <Opening {...scene} />;
  if (textsToVet(room).length > 0) return <TextVetting {...scene} />;
  const Screen = tv ? game.Tv : game.Screen;
  return <Screen key={table.id} {...playProps(scene, table)} />;
}
