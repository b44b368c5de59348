// The client still compiles against the library of ES2021 and a DOM from which all is taken that the oldest browsers
// lack. Syntax is esbuild's business.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { lacking, tables } from "./browsers.mjs";

const { api } = tables();
const modules = join(import.meta.dirname, "../node_modules");
const folder = join(modules, ".cache/floor");

/** Each of these is used only where the browser is seen to have it. */
const CHECKED_FIRST = new Set([
  "Document.exitFullscreen",
  "Document.fullscreenElement",
  "Document.fullscreenEnabled",
  "Element.requestFullscreen",
  "HTMLDialogElement.close",
  "HTMLDialogElement.showModal",
  "Navigator.wakeLock",
  "Notification",
  "Notification.click_event",
  "Notification.close",
  "Notification.permission",
  "Notification.requestPermission",
  "WakeLock.request",
  "WakeLockSentinel.release",
  "WakeLockSentinel.released",
]);

function isTooNew(owner, member) {
  if (owner === "AddEventListenerOptions") return member === "signal";
  const entry =
    api[owner]?.[member] ?? api[owner]?.[`${member}_static`] ?? (owner === "Window" ? api[member] : undefined);
  return !CHECKED_FIRST.has(`${owner}.${member?.replace("_static", "")}`) && lacking(entry).length > 0;
}

/** A declaration takes one line, and the comment before it links to its page on MDN. */
function oldDom() {
  const [compiler] = readdirSync(join(modules, "@typescript"));
  let [owner, page] = ["", []];
  const lines = readFileSync(join(modules, "@typescript", compiler, "lib/lib.dom.d.ts"), "utf8").split(/\r?\n/);
  const kept = lines.filter((line) => {
    page = /MDN Reference.*\/API\/(\w+)\/(\w+)/.exec(line)?.slice(1) ?? page;
    if (/^\s*(\/\*|\*)/.test(line)) return true;
    owner = /^interface (\w+)/.exec(line)?.[1] ?? owner;
    const [, global, name] = /^(?:(declare (?:var|function) )| {4}(?:readonly |get |set )?)(\w+)/.exec(line) ?? [];
    // Overloads share the comment of the first.
    if (page[1]?.replace("_static", "") !== name) page = [];
    if (global && /^[A-Z]/.test(name)) return true;
    return !(page.length > 0 ? isTooNew(...page) : isTooNew(global ? "Window" : owner, name));
  });
  const constructors = Object.keys(api).filter((name) => !CHECKED_FIRST.has(name) && lacking(api[name]).length > 0);
  return kept.join("\n").replace(new RegExp(`^declare var (${constructors.join("|")}):`, "gm"), "declare var Newer$1:");
}

const TOO_NEW = [
  "[].at(0);",
  "Object.hasOwn({}, 'a');",
  "structuredClone(1);",
  "crypto.randomUUID();",
  "AbortSignal.timeout(1);",
  "new AbortController().signal.throwIfAborted();",
  "new BroadcastChannel('a');",
  "document.body.inert = true;",
  "addEventListener('click', () => {}, { signal: new AbortController().signal });",
];

test("no script needs a newer browser, and one that did would be noticed", () => {
  // Where `libReplacement` looks for the DOM.
  const dom = join(folder, "node_modules/@typescript/lib-dom");
  mkdirSync(dom, { recursive: true });
  writeFileSync(join(dom, "index.d.ts"), oldDom());
  writeFileSync(join(folder, "too-new.ts"), TOO_NEW.join("\n"));
  const project = {
    extends: "../../../tsconfig.json",
    compilerOptions: { lib: ["ES2021", "DOM"], libReplacement: true, types: [] },
    files: ["too-new.ts"],
    include: ["../../../src"],
  };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(project));
  const { stdout } = spawnSync(process.execPath, [join(modules, "typescript/bin/tsc"), "--project", folder], {
    encoding: "utf8",
  });
  const errors = stdout.split("\n").filter((line) => /^\S/.test(line));
  assert.deepEqual(
    errors.filter((line) => !line.includes("too-new.ts")),
    [],
  );
  assert.deepEqual(
    TOO_NEW.filter((_, index) => !stdout.includes(`too-new.ts(${index + 1},`)),
    [],
  );
});
