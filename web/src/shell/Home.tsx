import type { VNode } from "preact";
import { api, hasCode, type Identity, identities, useCell, useIdentities, useLoaded } from "../core";
import { app as t } from "../i18n";
import {
  CodeForm,
  duelRooms,
  enterRoom,
  forgetVisit,
  GAMES,
  isWatched,
  KINDS,
  latestGames,
  Poster,
  type Visit,
  visits,
} from "../room";
import { Avatar, Backdrop, Heading, Icon, LanguageChoice, LinkButton, Logo, useTitle } from "../ui";
import type { RoomView } from "../wire/room";
import { WaitingGames } from "./WaitingGames";

export function Home(): VNode {
  useTitle("");
  const { me } = useIdentities();
  const recent = useRecentVisits(me);
  return (
    <div class="frame">
      <Backdrop />
      <header class="bar">
        <LinkButton kind="quiet" small icon="user" href="#/account">
          <span class="name">{me?.name ?? t.account}</span>
        </LinkButton>
        <LanguageChoice />
      </header>
      <main class="page wide stack home">
        <div class="hero">
          <div class="stack">
            <Heading>
              <Logo />
            </Heading>
            <p>{t.tagline}</p>
          </div>
          <div class="stack">
            {recent.map((visit) => (
              <Resume key={visit.code + visit.id} visit={visit} />
            ))}
            {me && <WaitingGames me={me} />}
            <CodeForm />
          </div>
        </div>
        <section class="stack">
          <h2 class="home-rule">{t.hostGame}</h2>
          <ul class="tiles">
            {KINDS.map((kind) => (
              <li key={kind} data-game={kind}>
                <a class="tile card" href={`#/play/${kind}`}>
                  <Poster game={kind} />
                  <span class="display headline">{GAMES[kind].t.name}</span>
                  <span class="small">{GAMES[kind].t.blurb}</span>
                  <span class="players">{GAMES[kind].t.players}</span>
                </a>
              </li>
            ))}
          </ul>
        </section>
        <nav class="row center" aria-label={t.more}>
          <LinkButton small icon="trophy" href="#/scores">
            {t.scores}
          </LinkButton>
          <LinkButton small icon="clock" href="#/scores/games">
            {t.myGames}
          </LinkButton>
          <LinkButton small icon="book" href="#/packs">
            {t.packs}
          </LinkButton>
          <LinkButton small icon="help" href="#/guide">
            {t.guide}
          </LinkButton>
        </nav>
      </main>
      <footer class="row center small muted home-footer">
        <a href="#/account/privacy">{t.privacy}</a>
        <a href="licences.txt">{t.licences}</a>
      </footer>
    </div>
  );
}

/** Without the rooms in the list of duels. Asking after one of those would make the player seem to be in it. */
function useRecentVisits(me?: Identity): Visit[] {
  const latest = useCell(latestGames);
  const listed = latest && latest.player === me?.id ? duelRooms(latest.games) : undefined;
  if (me && isWatched(me) && !listed) return [];
  return visits()
    .filter(({ id, code }) => id !== me?.id || !listed?.includes(code))
    .slice(0, 3);
}

async function isStillIn({ code, id }: Visit): Promise<boolean> {
  const token = identities().find((identity) => identity.id === id)?.token;
  const inside = await api<RoomView>("GET", `api/rooms/${code}?view=brief`, { token }).then(
    ({ you }) => you.status === "member" || you.status === "audience",
    (error) => !hasCode(error, "room_not_found", "unauthorized"),
  );
  if (!inside) forgetVisit(code, id);
  return inside;
}

function Resume({ visit }: { visit: Visit }): VNode | null {
  if (useLoaded(() => isStillIn(visit)).value === false) return null;
  return (
    <button type="button" class="resume card" onClick={() => enterRoom(visit.code, visit)}>
      {visit.tv ? <Icon name="tv" /> : <Avatar of={visit} />}
      <span class="grow">
        <b>{t.resume(visit.code)}</b> {t.as(visit.name)}
      </span>
      <Icon name="next" />
    </button>
  );
}
