import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { browserStorage, tabStorage } from "../../core";
import { Toggle } from "../../ui";
import type { Kind } from "../../wire/kind";
import type { RoomView } from "../../wire/room";
import type { RoomProps } from "../contract";
import { opening as t } from "../texts";

const SETTING = "openings";

/** Makes `start` ask for the game's opening, unless this tab has seen the game played in this room. */
export function useAskingForOpening(room: RoomView, send: RoomProps["send"]): RoomProps["send"] {
  const slot = `played.${room.code}`;
  const played = (): Kind[] => tabStorage.get<Kind[]>(slot, []);
  const last = room.table?.game;
  useEffect(() => {
    if (last && !played().includes(last)) tabStorage.set(slot, [...played(), last]);
  }, [last]);
  // A start may follow a change of game within one tap.
  const lobby = useRef(room.lobby);
  lobby.current = room.lobby;
  return (command, how) => {
    const next = lobby.current?.game;
    const asks = command.type === "start" && next && !played().includes(next) && browserStorage.get(SETTING, true);
    return send(asks ? { ...command, opening: true } : command, how);
  };
}

/** Whether the games that this device starts have an opening. */
export function OpeningsSetting(): VNode {
  const [wanted, setWanted] = useState(() => browserStorage.get<boolean>(SETTING, true));
  const change = (value: boolean): void => {
    browserStorage.set(SETTING, value);
    setWanted(value);
  };
  return <Toggle label={t.setting} hint={t.settingHint} value={wanted} onChange={change} />;
}
