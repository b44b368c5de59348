import type { VNode } from "preact";
import { Button } from "../../ui";
import { Mascot } from "./Mascot";
import { PlayerGroup } from "./PlayerGroup";
import { named, type Props, packLanguage } from "./props";
import { t, told } from "./texts";

export function Awards({ view, player, room, tv, send }: Props): VNode | null {
  const { bestLiars, favourite, mostLikes: likes } = view;
  if (!likes && !favourite) return null;
  return (
    <div class="bluff-awards">
      {likes > 0 && (
        <section class="rise">
          <Mascot nose={1} />
          <h2>{told.bestLiar}</h2>
          <PlayerGroup label={told.likes(likes)} seats={bestLiars} player={player} most={3} />
        </section>
      )}
      {favourite && (
        <section class="rise">
          <h2>{told.lieOfTheGame}</h2>
          {!tv && (
            <p class="small muted" lang={packLanguage(view)}>
              {named(favourite.question, favourite.subject, player)}
            </p>
          )}
          <p class="bluff-slip" lang={packLanguage(view)}>
            {favourite.text}
          </p>
          <PlayerGroup label={told.writtenBy} seats={favourite.authors} player={player} most={3} />
          {room.you.host && !tv && (
            <Button kind="quiet" small icon="hide" onClick={() => send({ type: "hide", item: favourite.id })}>
              {t.hideAnswer}
            </Button>
          )}
        </section>
      )}
    </div>
  );
}
