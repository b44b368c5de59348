import "../ui";
import "./home.css";
import "./games";
import type { VNode } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { useCell, useIdentities, usePath } from "../core";
import { errorTexts, language, app as t } from "../i18n";
import { KINDS } from "../room";
import { Button, Confirmation, DeadEnd, LazyPages, type LoadPages, Messages, NameQuestion, Page } from "../ui";
import { Home } from "./Home";
import { HostKeyQuestion } from "./HostKeyQuestion";
import { Landing } from "./Landing";
import { LoggedOut } from "./LoggedOut";
import { TurnWatch } from "./TurnWatch";

const SECTIONS = new Map<string, LoadPages>([
  ["account", () => import("../accounts")],
  ["scores", () => import("../scores")],
  ["replay", () => import("../games/battleship/replay")],
  ["guide", () => import("../guide")],
  ["packs", () => import("../packs")],
]);
/** These are light on a device that prefers it. All else is a stage, and always dark. */
const FOR_READING = ["account", "guide", "scores", "packs"];
const room: LoadPages = () => import("../room/Pages");

function Route(): VNode {
  const path = usePath();
  const [first, ...rest] = path;
  const dark = !FOR_READING.includes(first ?? "");
  useLayoutEffect(() => void document.documentElement.classList.toggle("dark", dark), [dark]);
  if (!first) return <Home />;
  const section = SECTIONS.get(first);
  if (section) return <LazyPages load={section} path={rest} />;
  const kind = KINDS.find((kind) => first === "play" && kind === rest[0]);
  if (kind) return <Landing kind={kind} path={rest.slice(1)} />;
  if (/^(tv|(tv\/)?[a-z]{5})$/i.test(path.join("/"))) return <LazyPages load={room} path={path} />;
  return <DeadEnd title={errorTexts.not_found} />;
}

function Watch(): VNode | null {
  const { me } = useIdentities();
  return me ? <TurnWatch me={me} /> : null;
}

/** As `reportError` does in newer browsers. */
function report(error: unknown): void {
  setTimeout(() => {
    throw error;
  });
}

export function App(): VNode {
  // Every text is read while rendering, so drawing all again is all that a change of language needs.
  const lang = useCell(language);
  useEffect(() => {
    document.documentElement.lang = lang;
  }, [lang]);
  const [crash, recover] = useErrorBoundary(report);
  useEffect(() => {
    if (crash) addEventListener("hashchange", recover, { once: true });
  }, [crash]);
  return (
    <>
      {crash ? (
        <Page title={t.crashed}>
          <Button kind="primary" onClick={() => location.reload()}>
            {t.reload}
          </Button>
        </Page>
      ) : (
        <Route />
      )}
      <Watch />
      <HostKeyQuestion />
      <LoggedOut />
      <NameQuestion />
      <Confirmation />
      <Messages />
    </>
  );
}
