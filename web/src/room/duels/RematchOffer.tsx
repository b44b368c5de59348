import "./duels.css";
import type { VNode } from "preact";
import { Button, useTapGuard } from "../../ui";
import type { TableView } from "../../wire/room";
import type { Scene } from "../scene";
import { rematch as t } from "./texts";

/** Below a duel's result: either player offers a rematch, and the other answers. */
export function RematchOffer({ scene, table }: { scene: Scene; table: TableView }): VNode | null {
  const { room, tv, companions, send } = scene;
  const { rematch: offer, seats } = table;
  // An offer puts another button under the finger.
  useTapGuard(offer && `${offer.by}.${offer.declined}`);
  const plays = (id: string): boolean => room.members.some((member) => member.id === id && member.role === "player");
  const name = (seat: number): string => seats[seat]?.name ?? "";
  const { seat } = room.you;
  const isOpen = offer && !offer.declined;
  if (tv || seat === null) return isOpen ? <p role="status">{t.offers(name(offer.by))}</p> : null;
  const bothAreIn = seats.length === 2 && seats.every(({ id, state }) => state !== "left" && plays(id));
  if (room.lobby?.maxPlayers !== 2 || !bothAreIn || companions.length > 0) return null;

  const other = name(1 - seat);
  const isMine = offer?.by === seat;
  return (
    <div class="duel-rematch">
      <p role="status">{isMine ? (isOpen ? t.offered : t.declined)(other) : isOpen && t.offers(other)}</p>
      {!isOpen && !isMine && (
        <Button kind={room.you.host ? "plain" : "primary"} onClick={() => send({ type: "offer_rematch" })}>
          {t.offer}
        </Button>
      )}
      {isOpen && (
        <div class="row">
          {!isMine && (
            <Button class="grow" kind="primary" onClick={() => send({ type: "accept_rematch" })}>
              {t.accept}
            </Button>
          )}
          <Button class="grow" onClick={() => send({ type: "decline_rematch" })}>
            {isMine ? t.withdraw : t.decline}
          </Button>
        </div>
      )}
    </div>
  );
}
