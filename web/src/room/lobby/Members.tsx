import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { common } from "../../i18n";
import { AVATARS, Avatar, classes, Dialog, Icon } from "../../ui";
import type { MemberView, RoomView } from "../../wire/room";
import { AudienceOffer } from "../audience/Offer";
import type { Preparation } from "../contract";
import { RoleChoice } from "../entry/hosting";
import { MemberTools } from "../frame/HostTools";
import { HeadCount } from "../hall/HeadCount";
import { hasShortLists, isHall, LARGEST_TABLE } from "../hall/lists";
import { NameSearch } from "../hall/NameSearch";
import { vetting } from "../hall/texts";
import type { Scene } from "../scene";
import { t } from "../texts";

const LOOKS = Array.from({ length: AVATARS }, (_, avatar) => avatar);

interface PortraitProps {
  room: RoomView;
  member: MemberView;
  mine?: boolean;
  /** Singles out those who get to play a game with too few seats for all. */
  seated?: boolean;
  preparation?: Preparation;
}

export function Portrait({ room, member, mine, seated, preparation }: PortraitProps): VNode {
  const ready = preparation?.isDone(member) && preparation.done();
  const notes = [
    mine && common.you,
    seated && t.playing,
    // A guest may wear any name, so this is how to tell its owner.
    member.saved && t.savedPlayer,
    member.away && common.away,
    member.role === "watcher" && (member.id === room.vetter ? vetting.vets : t.watching),
    member.role === "player" && member.team !== undefined && room.teams[member.team]?.name,
  ].filter(Boolean);
  return (
    <>
      <span class="portrait">
        {member.role === "tv" ? <Icon name="tv" /> : <Avatar of={member} />}
        {member.host && (
          <span class="pin">
            <Icon name="crown" />
          </span>
        )}
        {ready && (
          <span class="pin ready pop" role="img" aria-label={ready} title={ready}>
            <Icon name="check" />
          </span>
        )}
        {mine && (
          <span class="pin edit">
            <Icon name="edit" />
          </span>
        )}
      </span>
      <span class="name">{member.name}</span> {member.host && <span class="sr-only">{t.host}</span>}{" "}
      <span class="member-note">{notes.join(" · ")}</span>
    </>
  );
}

/** In a hall the viewer, the hosts and the vetter come first, and a short list has nobody else. */
function listed(room: RoomView): MemberView[] {
  const { members, you, vetter, counts } = room;
  if (!isHall(room) && members.length >= (counts?.members ?? 0)) return members;
  const leads = ({ id, host }: MemberView): boolean => id === you.id || host || id === vetter;
  const latestFirst = hasShortLists(room) ? [] : members.filter((member) => !leads(member)).reverse();
  return [...members.filter(leads), ...latestFirst];
}

/** Everybody in the room. Your own portrait opens your look; for a host, the others open their tools. At a
 * `glance` there is no search, and a hall shows only its last arrivals. */
export function Members({ glance, ...scene }: Scene & { glance?: boolean }): VNode {
  const { room, me, game } = scene;
  const [chosenId, choose] = useState<string | null>(null);
  const chosen = room.members.find(({ id }) => id === chosenId);
  const close = (): void => choose(null);
  const members = listed(room);
  const portraits = (shown: MemberView[]): VNode => (
    <ul class={classes("members", members.length > 12 && "many")}>
      {shown.map((member) => {
        const mine = member.id === me.id && !me.tv;
        const Tag = mine || (room.you.host && member.id !== me.id) ? "button" : "span";
        return (
          <li key={member.id} class="pop">
            <Tag class="member" {...(Tag === "button" && { type: "button", onClick: () => choose(member.id) })}>
              <Portrait room={room} member={member} mine={mine} preparation={game?.preparation} />
            </Tag>
          </li>
        );
      })}
    </ul>
  );
  return (
    <>
      <HeadCount room={room} />
      {!glance && (room.you.host || isHall(room)) ? (
        <NameSearch among={members}>{portraits}</NameSearch>
      ) : (
        portraits(members.slice(0, LARGEST_TABLE))
      )}
      {chosen?.id === me.id && <Look {...scene} member={chosen} onClose={close} />}
      {chosen && chosen.id !== me.id && room.you.host && <MemberTools {...scene} member={chosen} onClose={close} />}
    </>
  );
}

function Look({ member, onClose, ...scene }: Scene & { member: MemberView; onClose: () => void }): VNode {
  const { room, send } = scene;
  // A hall has more people than there are looks.
  const others = isHall(room) ? [] : room.members.filter(({ id, role }) => id !== member.id && role !== "tv");
  const worn = new Set(others.map(({ avatar }) => avatar));
  const seated = room.stage === "playing" && room.you.seat !== null;
  return (
    <Dialog title={member.name} onClose={onClose}>
      {!seated && (
        <RoleChoice
          roles={["player", "watcher", "tv"]}
          value={member.role}
          onChange={(role) => send({ type: "join", role })}
        />
      )}
      <AudienceOffer {...scene} />
      <fieldset>
        <legend class="label">{t.yourLook}</legend>
        <div class="looks">
          {LOOKS.filter((avatar) => avatar === member.avatar || !worn.has(avatar)).map((avatar) => (
            <label key={avatar} class={classes(avatar === member.avatar && "chosen")}>
              <input
                class="cover"
                type="radio"
                name="avatar"
                aria-label={t.avatar(avatar + 1)}
                checked={avatar === member.avatar}
                onChange={() => send({ type: "avatar", avatar })}
              />
              <Avatar of={{ avatar }} />
            </label>
          ))}
        </div>
      </fieldset>
    </Dialog>
  );
}
