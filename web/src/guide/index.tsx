import "./guide.css";
import type { VNode } from "preact";
import { texts } from "../i18n";
import type en from "../locales/en/guide";
import { LinkButton, Page } from "../ui";

const { t } = texts<typeof en>((tag) => import(`../locales/${tag}/guide.ts`));

const OCCASIONS = [
  { id: "party", game: "bluff" },
  { id: "classroom", game: "quiz" },
  { id: "event", game: "bluff" },
] as const;

/** The page for hosts, at `#/guide`. */
export function Pages(): VNode {
  return (
    <Page title={t.title}>
      <p>{t.intro}</p>
      {OCCASIONS.map(({ id, game }) => (
        <section key={id} class="stack card guide">
          <h2>{t[id].title}</h2>
          <img src={`guide-${id}.jpg`} alt={t[id].picture} width={960} height={540} />
          <ol>
            {t[id].steps.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
          <LinkButton href={`#/play/${game}`}>{t[id].open}</LinkButton>
        </section>
      ))}
      <p>{t.trouble}</p>
    </Page>
  );
}
