import type { VNode } from "preact";
import { navigate } from "../../core";
import { app } from "../../i18n";
import { Button, confirm, Dialog, Icon, LanguageChoice, LinkButton } from "../../ui";
import { AudienceBest } from "../audience/Scores";
import { forgetVisit } from "../entry/visits";
import { EndNight } from "../finale/EndNight";
import { Invite } from "../lobby/Invite";
import { Members } from "../lobby/Members";
import { OpeningsSetting } from "../opening/asking";
import { Night } from "../results/Night";
import { Sheets } from "../results/Sheets";
import type { Scene } from "../scene";
import { SoundSettings } from "../show/SoundSettings";
import { t } from "../texts";
import { TvAddress } from "../tv/TvAddress";
import { CrowdSettings, GameTools, RoomSettings } from "./HostTools";

async function leave({ room, me, companions, send, tv }: Scene): Promise<void> {
  const seated = room.stage === "playing" && room.you.seat !== null && !room.table?.awaitsPlayers;
  if (!(await confirm({ title: t.leaveAsk, text: seated ? t.leaveHint : undefined, action: t.leave, danger: true })))
    return;
  await Promise.all(companions.map((as) => send({ type: "leave" }, { as })));
  if (!(await send({ type: "leave" }))) return;
  forgetVisit(room.code, me.id);
  navigate(tv ? "/tv" : "/", { replace: true });
}

export function Menu({ scene, onClose }: { scene: Scene; onClose: () => void }): VNode {
  const { room, tv } = scene;
  return (
    <Dialog title={t.room(room.code)} onClose={onClose}>
      {room.you.host && (
        <section class="stack menu-part">
          <h3>{t.hostTools}</h3>
          {room.stage === "playing" && <GameTools {...scene} onDone={onClose} />}
          <EndNight {...scene} onDone={onClose} />
          <RoomSettings {...scene} />
          <CrowdSettings {...scene} />
          <Sheets {...scene} />
          <AudienceBest {...scene} level="h3" />
        </section>
      )}
      <section class="stack menu-part">
        <h3>{t.people}</h3>
        <Members {...scene} />
      </section>
      {tv && <Invite room={room} />}
      <Night room={room} class="menu-part" level="h3" />
      <section class="stack menu-part">
        <div class="setting">
          <span class="label">{app.language}</span>
          <LanguageChoice />
        </div>
        <SoundSettings {...scene} />
        {room.you.host && <OpeningsSetting />}
      </section>
      <div class="menu-buttons">
        {!tv && (
          <a class="button small" href={`#/tv/${room.code}`} target="_blank" rel="noopener">
            <Icon name="tv" /> {t.openTv}
          </a>
        )}
        {!tv && (
          <LinkButton small icon="user" href="#/account">
            <span class="name">{`${app.account}: ${scene.me.name}`}</span>
          </LinkButton>
        )}
        <LinkButton small icon="back" href="#/">
          {app.home}
        </LinkButton>
        <Button small kind="danger" icon="leave" onClick={() => leave(scene)}>
          {t.leave}
        </Button>
      </div>
      {!tv && <TvAddress />}
    </Dialog>
  );
}
