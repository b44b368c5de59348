// The order of the folders in `src`, and that every language has every locale file.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { test } from "node:test";

const src = join(import.meta.dirname, "src");

/** A folder imports only from the rows above its own. Each game is a folder of its own. */
const ORDER = [
  ["wire"],
  ["core"],
  ["i18n", "sound"],
  ["ui"],
  ["room"],
  ["accounts", "guide", "packs", "scores"],
  ["games"],
  ["shell"],
  ["main.tsx"],
];

const folderOf = (path) => path.match(/^(games\/)?[^/]+/)[0];
const rowOf = (path) => ORDER.findIndex((row) => row.includes(path.split("/")[0]));

function mayImport(file, target) {
  if (folderOf(file) === folderOf(target)) return true;
  if (folderOf(file) === "locales") return ["wire", "i18n"].includes(folderOf(target));
  if (folderOf(target) === "locales") return rowOf(file) >= rowOf("i18n");
  return rowOf(target) >= 0 && rowOf(target) < rowOf(file);
}

const sources = readdirSync(src, { recursive: true })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => ({ file, text: readFileSync(join(src, file), "utf8") }));

const imports = sources.flatMap(({ file, text }) =>
  [...text.matchAll(/(?:from |import |import\(\s*)["`](\.[^"`]*)/g)].map(([, path]) => ({
    file,
    target: posix.join(posix.dirname(file), path),
  })),
);

test("the folders import one way", () => {
  assert.ok(imports.some(({ file, target }) => file === "shell/games.ts" && target === "games/war"));
  assert.deepEqual(
    imports.filter(({ file, target }) => !mayImport(file, target)),
    [],
  );
});

test("no language is bundled with the code", () => {
  const bundling = sources.filter(({ text }) => /^import (?!type ).*"[./]+(locales\/\w+|en)\//m.test(text));
  assert.deepEqual(
    bundling.map(({ file }) => file),
    [],
  );
});

test("every language has every locale file, checked against the English one", () => {
  const tags = [...readFileSync(join(src, "locales/index.ts"), "utf8").matchAll(/^ {2}(\w+): "/gm)].map(
    ([, tag]) => tag,
  );
  assert.deepEqual(readdirSync(join(src, "locales")).sort(), [...tags, "index.ts"].sort());
  const files = (tag) => readdirSync(join(src, "locales", tag)).sort();
  for (const tag of tags.filter((tag) => tag !== "en")) {
    assert.deepEqual(files(tag), files("en"), tag);
    for (const file of files(tag)) {
      const text = readFileSync(join(src, "locales", tag, file), "utf8");
      assert.ok(text.includes(`import type en from "../en/${file.replace(".ts", "")}";`), `${tag}/${file}`);
      assert.ok(text.endsWith("} satisfies typeof en;\n"), `${tag}/${file}`);
    }
  }
});
