import type { VNode } from "preact";
import type { PagesProps } from "../core";
import { app as t } from "../i18n";
import { GAMES, HowToPlay, Poster, RoomForm, useAccent, useGame } from "../room";
import { Page, Waiting } from "../ui";
import type { Kind } from "../wire/kind";

export function Landing({ kind, path }: PagesProps & { kind: Kind }): VNode {
  useAccent(kind);
  const loaded = useGame(kind);
  const game = loaded.value;
  if (!game) return <Waiting of={loaded} />;
  if (game.Landing) return <game.Landing path={path} />;
  return (
    <Page title={GAMES[kind].t.name} art={<Poster game={kind} />}>
      <RoomForm game={kind} />
      <section class="stack card">
        <h2>{t.howToPlay}</h2>
        <HowToPlay lines={game.howToPlay()} />
      </section>
    </Page>
  );
}
