import type { VNode } from "preact";
import { api, type Identity } from "../../core";
import { explain } from "../../i18n";
import { Button, toast, useTask } from "../../ui";
import type { RoomView } from "../../wire/room";
import type { PastDuel } from "../../wire/scores";
import { enterRoom } from "../entry/hosting";
import { wearPortrait } from "../entry/portrait";
import { challenge as t } from "./texts";

export function ChallengeAgain({ me, duel }: { me: Identity; duel: PastDuel }): VNode {
  const task = useTask();
  const send = async (): Promise<void> => {
    const room = await api<RoomView>("POST", "api/challenges", { token: me.token, body: { duel: duel.id } });
    await wearPortrait(room, me);
    enterRoom(room.code, me);
  };
  return (
    <Button
      small
      icon="rotate"
      aria-label={`${t.again}: ${duel.opponent.name}`}
      onClick={() => task.run(() => send().catch((error) => toast(explain(error), "bad")))}
    >
      {t.again}
    </Button>
  );
}
