// Builds the client into the server's assets: flat, with names that do not depend on the content.
import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, extname, join, relative, resolve } from "node:path";
import { build } from "esbuild";
import { TARGET } from "./floor/browsers.mjs";
import { lower } from "./floor/lower.mjs";

const root = import.meta.dirname;
const out = resolve(root, process.argv[2] ?? "../crates/parlour/assets");
const CORE = "src/shell/App.tsx";

// esbuild makes a chunk for every set of entries that share a file. With the core in each lazy entry, it stays whole.
const wholeCore = {
  name: "whole-core",
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, async ({ kind, path, resolveDir }) => {
      if (kind !== "dynamic-import") return undefined;
      const found = await bundler.resolve(path, { kind: "import-statement", resolveDir });
      return found.errors.length
        ? found
        : { namespace: "lazy", path: relative(root, found.path).replaceAll("\\", "/") };
    });
    bundler.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
      contents: `import "./${CORE}"; export * from "./${path}";`,
      resolveDir: root,
    }));
    // Locale files are imported by a pattern, which passes `onResolve` by.
    bundler.onLoad({ filter: /locales[\\/][\w-]+[\\/][\w-]+\.ts$/ }, async ({ path }) => ({
      contents: `import "../../../${CORE}"; ${await readFile(path, "utf8")}`,
      loader: "ts",
    }));
  },
};

const olderCss = {
  name: "older-css",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: lower(await readFile(path, "utf8")),
      loader: "css",
    }));
  },
};

/** The sheet that a game's CSS file goes into. `accent.css` belongs to its card, and so to the first load. */
function sheetOf(path) {
  const game = path.replaceAll("\\", "/").match(/src\/games\/([^/]+)\/(?!accent\.css).+\.css$/)?.[1];
  return game && `games-${game}.css`;
}

const gameSheets = {
  name: "game-sheets",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, ({ path }) => {
      const sheet = sheetOf(path);
      const contents = `import { addStyles } from "./src/core"; addStyles("${sheet}");`;
      return sheet && { contents, loader: "js", resolveDir: root };
    });
  },
};

const common = {
  absWorkingDir: root,
  bundle: true,
  target: TARGET,
  charset: "utf8",
  minify: true,
  loader: { ".woff2": "file" },
  assetNames: "[name]",
  write: false,
};

const { outputFiles, metafile } = await build({
  ...common,
  entryPoints: { app: "src/main.tsx" },
  outdir: "out",
  splitting: true,
  format: "esm",
  chunkNames: "chunk-[hash]",
  plugins: [wholeCore, gameSheets, olderCss],
  metafile: true,
});

// The inputs are listed in the order of their imports, which is the order of the cascade.
const sheetParts = Object.keys(metafile.inputs).filter(sheetOf);
const sheets = [...new Set(sheetParts.map(sheetOf))].map(async (sheet) => {
  const imports = sheetParts.filter((part) => sheetOf(part) === sheet).map((part) => `@import "./${part}";`);
  const stdin = { contents: imports.join(""), loader: "css", resolveDir: root };
  return (await build({ ...common, stdin, outfile: `out/${sheet}`, plugins: [olderCss] })).outputFiles;
});

/** `lazy:src/games/war/index.tsx` becomes `games-war`. */
const slug = (source) =>
  source
    .replace(/^(lazy:)?src\/|(\/index)?\.\w+$/g, "")
    .replaceAll("/", "-")
    .toLowerCase();

function fixedName(name, { entryPoint, inputs }) {
  if (!name.startsWith("chunk-")) return name;
  // app.css holds the styles of the lazy parts too, except the games'.
  if (extname(name) === ".css") return undefined;
  if (entryPoint) return `${slug(entryPoint)}.js`;
  return CORE in inputs ? "core.js" : `shared-${slug(Object.keys(inputs).sort()[0])}.js`;
}

const names = new Map(
  Object.entries(metafile.outputs).map(([path, output]) => [basename(path), fixedName(basename(path), output)]),
);
const read = (path) => readFile(join(root, path));
const licences = [
  ...["preact", "nosleep.js"].map((name) => [name, `node_modules/${name}/LICENSE`]),
  ...(await readdir(join(root, "fonts")))
    .sort()
    .filter((file) => file.endsWith(".txt"))
    .map((file) => [basename(file, ".txt"), `fonts/${file}`]),
].map(async ([name, path]) => `# ${name}\n\n${await read(path)}`.replaceAll("\r", ""));
const files = new Map([
  ["index.html", await read("src/index.html")],
  ["icon.svg", await read("src/icon.svg")],
  ["icon-waiting.svg", await read("src/icon-waiting.svg")],
  ["licences.txt", (await Promise.all(licences)).join("\n\n")],
]);
// The guide for hosts shares its pictures with the manual.
for (const name of await readdir(join(root, "../docs"))) {
  if (name.startsWith("guide-")) files.set(name, await read(`../docs/${name}`));
}
for (const file of outputFiles) {
  const name = names.get(basename(file.path));
  if (!name) continue;
  if (files.has(name)) throw new Error(`Two files would be named ${name}`);
  files.set(
    name,
    name.endsWith(".js") ? file.text.replace(/chunk-\w{8}\.js/g, (old) => names.get(old)) : file.contents,
  );
}
for (const { path, contents } of (await Promise.all(sheets)).flat()) files.set(basename(path), contents);

// Names stay from build to build, so a tab may be handed a file of a later one. Each file imports a name that only this
// build's core exports: the browser then refuses to link it, where it would run it against the wrong code.
const scripts = [...files.keys()].filter((name) => name.endsWith(".js")).sort();
const digest = createHash("sha256");
for (const name of scripts) digest.update(files.get(name));
const stamp = `build_${digest.digest("hex").slice(0, 8)}`;
for (const name of scripts) {
  const line = name === "core.js" ? `export const ${stamp}=0;` : `import{${stamp}}from"./core.js";`;
  files.set(name, `${files.get(name)}${line}\n`);
}

files.set("too-old.js", await read("src/too-old.js"));

await mkdir(out, { recursive: true });
for (const old of await readdir(out))
  if (!files.has(old) && /\.(js|css|woff2|jpg)$/.test(old)) await rm(join(out, old));
for (const [name, content] of files) await writeFile(join(out, name), content);
