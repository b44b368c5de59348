import type { VNode } from "preact";
import { api, useIdentities, useLoaded, useServer } from "../core";
import { Icon, type IconName, Page, Pending } from "../ui";
import type { Retention } from "../wire/account";
import { MyData } from "./MyData";
import { privacy as p } from "./texts";

function topics(kept: Retention): [IconName, title: string, period: string, text: string][] {
  return [
    ["eye", p.photos, p.hours(kept.photoHours), p.photosText],
    ["play", p.rooms, p.days(kept.idleRoomDays), p.roomsText(p.days(kept.runningRoomDays))],
    ["clock", p.duels, p.days(7), p.duelsText],
    ["smile", p.guests, p.days(kept.guestDays), p.guestsText],
    ["trophy", p.players, p.forGood, p.playersText],
    ["rotate", p.replays, p.latest(kept.replays), p.replaysText],
    ["lock", p.accounts, p.forGood, p.accountsText(p.days(kept.loginDays))],
    ["book", p.logs, p.operatorDecides, p.logsText],
    ["user", p.browser, p.forGood, p.browserText],
  ];
}

export function Privacy(): VNode {
  const { me } = useIdentities();
  const server = useServer().value;
  const retention = useLoaded(() => api<Retention>("GET", "api/retention", { token: null }));
  return (
    <Page title={p.title} back="#/account">
      <p>{p.intro}</p>
      {me ? <MyData key={me.id} me={me} /> : <a href="#/account/login/account/privacy">{p.logInFirst}</a>}
      <h2>{p.stored}</h2>
      {retention.value ? (
        <ul class="stack card account-topics">
          {topics(retention.value).map(([icon, title, period, text]) => (
            <li key={icon}>
              <div class="row">
                <h3>
                  <Icon name={icon} /> {title}
                </h3>
                <span class="badge">{period}</span>
              </div>
              <p class="small">{text}</p>
            </li>
          ))}
        </ul>
      ) : (
        <Pending of={retention} />
      )}
      {server && (
        <>
          <h2>{p.operator}</h2>
          <p class="notice account-contact">{server.contact ?? p.noContact}</p>
        </>
      )}
    </Page>
  );
}
