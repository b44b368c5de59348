import type { VNode } from "preact";
import { Button, confirm } from "../../ui";
import type { RoomProps } from "../contract";
import { finale as t } from "./texts";

/** For the host, between games, once there has been one. */
export function EndNight({ room, send, onDone }: RoomProps & { onDone?: () => void }): VNode | null {
  if (!room.you.host || !room.gamesPlayed || room.stage === "playing" || room.finale) return null;
  const end = async (): Promise<void> => {
    if (!(await confirm({ title: t.endAsk, text: t.endHint, action: t.end }))) return;
    onDone?.();
    await send({ type: "end_night" });
  };
  return (
    <Button small icon="trophy" onClick={end}>
      {t.end}
    </Button>
  );
}
