// Which device plays a room's sound. Every device works it out from the same list of members.
import { useEffect, useState } from "preact/hooks";
import { browserStorage, listen } from "../../core";
import type { SoundShare } from "../../ui/sound";
import type { MemberView, RoomView } from "../../wire/room";
import { inAudience } from "../hall/lists";
import type { Scene } from "../scene";

/** The first TV that is there, or else the first host. */
export function speakerOf({ members }: RoomView): MemberView | undefined {
  const here = members.filter(({ away }) => !away);
  return here.find(({ role }) => role === "tv") ?? here.find(({ host }) => host);
}

/** Two who play without a TV are often apart, so the guest may have the effects too. */
export function shareOf({ room, me }: Scene): SoundShare {
  const speaker = speakerOf(room);
  if (speaker?.id === me.id) return "all";
  const isPair = room.members.length === 2 && !inAudience(room);
  return isPair && speaker?.role !== "tv" ? "effects" : "nothing";
}

const SLOT = "sound.tab";
const TAB = Math.random();

/** Tabs of one browser can be the same member. Of those that want to sound, the one that was used last does. */
export function useOnlyTab(wanted: boolean): boolean {
  const [isOnly, setOnly] = useState(false);
  useEffect(() => {
    if (!wanted) return;
    const holder = (): number | null => browserStorage.get<number | null>(SLOT, null);
    const claim = (): void => {
      browserStorage.set(SLOT, TAB);
      setOnly(true);
    };
    const release = (): void => void (holder() === TAB && browserStorage.set(SLOT, null));
    const stops = [
      listen(["click", "keydown", "pageshow"], claim),
      listen(["storage"], () => (holder() === null ? claim() : setOnly(holder() === TAB))),
      listen(["pagehide"], release),
    ];
    claim();
    return () => {
      for (const stop of stops) stop();
      release();
    };
  }, [wanted]);
  return wanted && isOnly;
}
