import { useEffect, useRef } from "preact/hooks";
import { tabStorage } from "../../core";
import { list } from "../../i18n";
import { announce, dismissToasts, enableSound, muted, play, toast } from "../../ui";
import type { RoomView } from "../../wire/room";
import { hasShortLists, ownLine } from "../hall/lists";
import { hall } from "../hall/texts";
import { people } from "../scene";
import { names, t } from "../texts";

const soundSlot = (tv: boolean): string => (tv ? "muted.tv" : "muted");

export function setMuted(tv: boolean, value: boolean): void {
  tabStorage.set(soundSlot(tv), value);
  muted.set(value);
  if (!value) void enableSound().then(() => play("tap"));
}

/** Up to this many people, each is greeted. Beyond, only every so many are. */
const GREETED = 20;
const MILESTONE = 50;

function arrivals(before: RoomView, room: RoomView): string | undefined {
  if (hasShortLists(before) || hasShortLists(room)) return undefined;
  const [were, are] = [people(before), people(room)];
  const milestone = are.length - (are.length % MILESTONE);
  if (are.length > GREETED) return were.length < milestone ? hall.arrived(milestone) : undefined;
  const newcomers = are.filter(({ id }) => !before.members.some((member) => member.id === id));
  return newcomers.length > 0 ? t.joined(list(newcomers.map(({ name }) => name))) : undefined;
}

/** Tells of what has changed in the room since the last view. */
export function useAnnouncements(room: RoomView, tv: boolean): void {
  useEffect(() => muted.set(tabStorage.get(soundSlot(tv), !tv)), [tv]);
  const name = ownLine(room)?.name ?? room.you.name;
  const first = useRef(room.settings.nicknames && !room.you.host ? undefined : name);
  useEffect(() => {
    if (name && name !== first.current && !tv) toast(names.youAre(name));
    first.current = name;
  }, [name]);
  const last = useRef(room);
  useEffect(() => {
    const before = last.current;
    last.current = room;
    const news = room.stage === "lobby" && arrivals(before, room);
    if (news) {
      announce(news);
      play("join");
    }
    if (room.you.host && !before.you.host && !tv) toast(t.youHost);
    if (!room.you.host && before.you.host) dismissToasts({ text: t.youHost });
    // A refusal speaks of the room as it was.
    if (room.stage !== before.stage || (before.table?.paused && !room.table?.paused)) dismissToasts({ tone: "bad" });
    if (room.stage !== before.stage && room.stage === "playing") play("start");
    // In a hall, a seat that was not on the list before is no news.
    for (const { seat, id, name, replaces } of room.table?.seats.filter(Boolean) ?? []) {
      const was = before.table?.seats[seat];
      if (replaces && replaces !== name && was && was.id !== id) toast(t.tookOver(name, replaces));
    }
  }, [room]);
}
