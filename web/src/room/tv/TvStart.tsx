import "./start.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { navigate } from "../../core";
import { app, errorTexts } from "../../i18n";
import {
  Backdrop,
  Button,
  enableSound,
  Field,
  Heading,
  IconButton,
  LanguageChoice,
  Logo,
  useTask,
  useTitle,
} from "../../ui";
import type { Kind } from "../../wire/kind";
import { GAMES, KINDS } from "../catalog";
import { isCode } from "../entry/code";
import { hostRoom, newTv } from "../entry/hosting";
import { Poster } from "../GameCard";
import { t } from "../texts";
import { useTvScreen } from "./useTvScreen";

const LETTERS = [..."BCDFGHJKLMNPQRSTVWXZ"];
const CODE_LENGTH = 5;

/** `#/tv`: a TV spells a room's code or opens a room, and needs no keyboard for either. `wrong` is a code to correct. */
export function TvStart({ wrong = "" }: { wrong?: string }): VNode {
  useTvScreen();
  useTitle(app.tv);
  const [code, setCode] = useState(wrong);
  const opening = useTask();
  const spell = (typed: string): void => {
    const next = typed.replace(/\s/g, "").toUpperCase().slice(0, CODE_LENGTH);
    setCode(next);
    if (isCode(next)) navigate(`/tv/${next}`);
  };
  const host = (game: Kind): Promise<unknown> =>
    opening.run(async () => hostRoom(game, { role: "tv", as: await newTv() }));
  const refusal = code === wrong ? errorTexts.room_not_found : !isCode(code) && app.codeShape;
  return (
    <div class="tv-start">
      <Backdrop />
      <header class="bar">
        <a class="home-link" href="#/">
          <Logo />
        </a>
        <LanguageChoice />
      </header>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: OK on a button is a click too */}
      <main onClick={enableSound}>
        <section class="stack card">
          <Heading>{t.showRoom}</Heading>
          <div class="tv-letters">
            {LETTERS.map((letter) => (
              <Button key={letter} onClick={() => spell(code + letter)}>
                {letter}
              </Button>
            ))}
            <IconButton icon="back" label={t.eraseLetter} onClick={() => spell(code.slice(0, -1))} />
          </div>
          <Field
            label={app.code}
            class="input code-input"
            value={code}
            onChange={spell}
            error={(code.length === CODE_LENGTH && refusal) || null}
            placeholder="·····"
            autocomplete="off"
            spellcheck={false}
          />
        </section>
        <section class="stack">
          <h2>{app.hostGame}</h2>
          <div class="tv-games">
            {KINDS.map((kind) => (
              <Button key={kind} onClick={() => host(kind)}>
                <Poster game={kind} />
                {GAMES[kind].t.name}
              </Button>
            ))}
          </div>
          <p class={opening.error ? "error" : "muted"} role="status">
            {opening.error ?? app.tvHint}
          </p>
        </section>
      </main>
    </div>
  );
}
