#!/usr/bin/env node
// Plays every game that a built Parlour offers through its API, and kills and restarts it in the middle of them.
// Usage: node scripts/smoke.mjs PROGRAM [ARGUMENT...], such as: node scripts/smoke.mjs wine parlour.exe
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

/** Short games. One that is not named here is played with its defaults. */
const OPTIONS = {
  bluff: { rounds: 1 },
  photos: { rounds: 2 },
  war: { opponent: "friend", rounds: 15 },
  battleship: { level: "easy" },
  quiz: { rounds: 2, seconds: 0 },
  tournament: { game: "war", options: { rounds: 5 } },
};
const LIES = { Anna: "xylophonic zorks", Ben: "quizzical quokkas", Zoë: "soggy trombones" };
const PHOTO = readFileSync(new URL("../docs/parlour.jpg", import.meta.url));

const [program, ...flags] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), "parlour-smoke-"));
const database = join(folder, "Jörgs Spiele für Gäste", "parlour.db");
let server;
let address = "127.0.0.1:0";

async function start() {
  const settings = ["--listen", address, "--database", database, "--no-rate-limits", "--log-level", "warn"];
  server = spawn(program, [...flags, ...settings], { stdio: ["ignore", "pipe", "inherit"] });
  for await (const line of createInterface(server.stdout)) {
    address = /^Listening on (.*?),/.exec(line)?.[1];
    if (address) return;
  }
  assert.fail("the server did not start");
}

async function kill() {
  if (server?.kill("SIGKILL")) await once(server, "exit");
}

/** Posts `body` if there is one. A move that the rules refuse gives undefined where that is `allowed`. */
async function call(path, token, body, allowed = []) {
  const response = await fetch(`http://${address}/${path}`, {
    method: body ? "POST" : "GET",
    headers: token ? { authorization: `Bearer ${token}` } : {},
    body: Buffer.isBuffer(body) ? body : JSON.stringify(body),
  });
  const text = await response.text();
  if (allowed.includes(response.status)) return undefined;
  assert(response.ok, `${path}: ${response.status} ${text}`);
  return response.headers.get("content-type")?.includes("json") ? JSON.parse(text) : text;
}

/** Starts a game, and returns its players, the host first. */
async function gather(game) {
  const players = [];
  let room;
  for (const name of Object.keys(LIES)) {
    const { token } = await call("api/guests", undefined, { name });
    room ??= `api/rooms/${(await call("api/rooms", token, { game, options: OPTIONS[game] })).code}`;
    const send = (command, allowed) => call(`${room}/commands`, token, command, allowed);
    if (players.length > 0) await send({ type: "join" });
    if (game === "photos") {
      await call(`${room}/photos`, token, PHOTO);
      await send({ type: "confirm_photos" });
    }
    players.push({ name, send, view: () => call(room, token), made: new Set() });
  }
  assert.equal((await players[0].send({ type: "start" })).stage, "playing");
  return players;
}

/** The moves of all games. The server's rules say which of them fits. */
function moves(name, view) {
  const { game } = view;
  const cell = game.sides?.[1]?.grid?.replaceAll("/", "").indexOf(".");
  return [
    ...(cell >= 0 ? [{ type: "shoot", cell: [Math.floor(cell / 10), cell % 10] }] : []),
    ...(Array.isArray(game.options) ? game.options.map(({ id }) => ({ type: "choose", option: id })) : []),
    { type: "write", text: LIES[name] },
    { type: "pick", seat: 0 },
    ...["lay", "ready", "place_randomly", "next"].map((type) => ({ type })),
  ];
}

/** Lets each player make a move, and says how many did. */
async function turn(players) {
  let made = 0;
  for (const player of players) {
    const before = await player.view();
    if (before.stage !== "playing" || before.you.seat === null) continue;
    for (const action of moves(player.name, before)) {
      // A choice may be changed, which would go on for ever.
      const choice = `${before.step} ${action.type}`;
      if (["choose", "write", "pick"].includes(action.type) && player.made.has(choice)) continue;
      if (!(await player.send({ type: "act", action }, [400, 409]))) continue;
      player.made.add(choice);
      made++;
      break;
    }
  }
  return made;
}

async function run() {
  await start();
  assert(existsSync(database), "the data is not in its folder");
  assert.match(await call(""), /<title>Parlour/);
  const games = (await call("api/openapi.json")).components.schemas.NewRoom.properties.game.enum;
  assert(games.length >= 4);
  const rooms = new Map();
  for (const game of games) rooms.set(game, await gather(game));
  for (const [game, players] of rooms) assert((await turn(players)) > 0, `no move fits ${game}`);

  const hosts = () => Promise.all([...rooms.values()].map(([host]) => host.view()));
  const before = await hosts();
  await kill();
  await assert.rejects(call("healthz"), "the server has outlived the kill");
  await start();
  for (const [index, after] of (await hosts()).entries()) {
    const { version, step, table, game } = before[index];
    assert(after.version >= version && after.table.id === table.id, `${games[index]} has lost a move`);
    // A deadline may have ended the phase meanwhile.
    if (after.step === step) assert.deepEqual(after.game, game);
  }
  console.log("Killed and restarted: every game is as it was.");

  for (const [game, players] of rooms) {
    let made = 0;
    while ((await players[0].view()).stage === "playing") {
      const now = await turn(players);
      made += now;
      if (now === 0) await sleep(200);
    }
    assert.equal((await players[0].view()).stage, "results");
    assert(made > 0, `${game} ended without a move`);
    console.log(`Played ${game} to its end, in ${made} more moves.`);
  }
}

const late = sleep(300_000, undefined, { ref: false }).then(() => assert.fail("not done after five minutes"));
try {
  await Promise.race([run(), late]);
} finally {
  await kill();
  rmSync(folder, { recursive: true, maxRetries: 10 });
}
