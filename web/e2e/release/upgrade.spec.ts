// The last release is filled and stopped in the middle of every game, and this source goes on with its data and tabs.
import { execFileSync, spawnSync } from "node:child_process";
import type { Page } from "@playwright/test";
import type { Kind } from "../../src/wire/kind";
import { UNTIMED, write } from "../bluff/steps";
import { type Bot, button, expect, joinAs, type Party, type Phone, test } from "../harness";
import { BINARY } from "../harness/server";
import { botBrings, roundPhoto, size, snapshots } from "../photos/steps";

const RELEASED = process.env.PARLOUR_RELEASED_BIN ?? "";
const POSTGRES = process.env.PARLOUR_TEST_POSTGRES ?? "";
const LOGIN = { email: "anna@example.org", name: "Anna", password: "correct horse" };
const OPTIONS = {
  bluff: { ...UNTIMED, rounds: 2 },
  photos: { rounds: 2 },
  war: { opponent: "friend", rounds: 12 },
  battleship: { mode: "duel", salvo: "fixed", salvoSize: 10 },
};

type Pair = [Bot, Phone];

/** Makes a move with the first release's commands alone, if this player has one. */
async function move(player: Bot): Promise<void> {
  const { game, you } = await player.room();
  const { options, sides } = game as { options?: { id: string }[]; sides?: { shots: number }[] };
  const shots = sides?.[you.seat ?? 0]?.shots ?? 0;
  const moves = [
    ...(Array.isArray(options) ? [{ type: "choose", option: options[0]?.id }] : []),
    { type: "write", text: `${player.session.player.name}'s soggy trombone` },
    { type: "shoot", cell: [Math.floor(shots / 10), shots % 10] },
    { type: "pick", seat: 0 },
    ...["lay", "ready", "place_randomly", "next"].map((type) => ({ type })),
  ];
  for (const action of moves) if (await player.act(action).catch(() => false)) return;
}

async function finish(players: Bot[]): Promise<void> {
  for (let turn = 0; turn < 300 && (await players[0]?.room())?.stage === "playing"; turn++)
    for (const player of players) await move(player);
  expect((await players[0]?.room())?.stage).toBe("results");
}

/** A game in which the host has made what moves she can, and Ben has come in by the page's form. */
async function begin(party: Party, host: Bot, game: Kind, options: object): Promise<Pair> {
  const anna = party.botOf(host.session, "");
  anna.code = (await anna.call<{ code: string }>("POST", "api/rooms", { game, options })).code;
  const page = await party.device();
  await page.goto(`./#${anna.code}`);
  await joinAs(page, "Ben");
  await expect(page.getByText(/Anna/).first()).toBeVisible();
  await expect.poll(async () => (await anna.room()).members.length).toBe(2);
  const ben = await party.adopt(page);
  if (game === "photos") for (const player of [anna, ben]) await botBrings(player, await snapshots(page, 1));
  await anna.send({ type: "start" });
  if (game === "war" || game === "battleship")
    for (const player of [anna, ben, anna, ben, anna, ben]) await move(player);
  await move(anna);
  return [anna, ben];
}

/** What is stored outside the running games, by the routes that show it. */
async function fill(party: Party, anna: Bot): Promise<string[]> {
  const csv = Buffer.from("question,answer\nWhat does a yak do?,It grunts\n");
  const pack = await anna.call<{ id: string }>("POST", "api/packs?name=Animals.csv", csv);
  const classic = await anna.call<{ id: string }>("POST", "api/games", {});
  const cem = await party.savedBot("Cem");
  for (const ending of [{ type: "act", action: { type: "end" } } as const, { type: "save", name: "Sunday" } as const]) {
    cem.code = (await cem.call<{ code: string }>("POST", "api/rooms", { game: "war", options: OPTIONS.war })).code;
    await party.botOf(anna.session, cem.code).send({ type: "join" });
    await cem.send({ type: "start" });
    await cem.send(ending);
  }
  return ["api/me", "api/leaderboards/war", `api/packs/${pack.id}`, `api/games/${classic.id}`];
}

/** Every page shows its game. Bluff and Whose Photo go on by tapping. */
async function goOn(pages: Record<keyof typeof OPTIONS, Page>): Promise<void> {
  await expect(pages.bluff.getByLabel("Your lie")).toHaveValue("Half a tho");
  await write(pages.bluff, "Half a thought");
  await expect(pages.bluff.locator(".bluff-option").first()).toBeVisible();
  await expect.poll(() => size(roundPhoto(pages.photos))).toEqual([600, 450]);
  await button(pages.photos, "Anna").click();
  await expect(button(pages.photos, "Next photo")).toBeVisible();
  await expect(pages.war.locator(".war-actions")).toBeVisible();
  await expect(pages.battleship.locator(".sea-battle")).toBeVisible();
}

function runReleased(database: string, ...command: string[]): void {
  execFileSync(RELEASED, ["--database", database, ...command], { stdio: "pipe" });
}

for (const [name, database] of Object.entries({ SQLite: undefined, PostgreSQL: POSTGRES })) {
  test.describe(name, () => {
    test.use({ database, binary: RELEASED, flags: ["--no-rate-limits"] });

    test("an upgrade loses nothing, and its backup is the way back", async ({ party, server }, { outputDir }) => {
      const stranger = await party.bot("Nobody");
      await stranger.call("POST", "api/accounts", LOGIN);
      const anna = party.botOf(await stranger.call("POST", "api/login", LOGIN), "");
      const paths = await fill(party, anna);
      const pairs = {} as Record<keyof typeof OPTIONS, Pair>;
      for (const game of Object.keys(OPTIONS) as (keyof typeof OPTIONS)[])
        pairs[game] = await begin(party, anna, game, OPTIONS[game]);
      const players = Object.values(pairs).flat();
      const pages = Object.fromEntries(Object.entries(pairs).map(([game, [, ben]]) => [game, ben.page]));
      await pairs.bluff[1].page.getByLabel("Your lie").fill("Half a tho");
      const stored = async () => ({
        routes: await Promise.all(paths.map((path) => anna.call("GET", path))),
        saved: (await anna.call<{ saved: object[] }>("GET", "api/me/games")).saved,
        games: await Promise.all(players.map((player) => player.view())),
      });
      const before = await stored();
      expect(before.saved).toHaveLength(1);

      const backup = `${outputDir}.db`;
      await server.stop();
      runReleased(server.database, "backup", backup);
      const reloads = Object.values(pages).map((page) => page.waitForEvent("load", { timeout: 60_000 }));
      server.binary = BINARY;
      await server.start();
      expect(await stored()).toMatchObject(before);
      await Promise.all(reloads);
      await goOn(pages as Record<keyof typeof OPTIONS, Page>);
      for (const pair of Object.values(pairs)) {
        await finish(pair);
        await expect(pair[1].page.locator("main[data-stage=results]")).toBeVisible();
      }
      expect(await stranger.call("POST", "api/login", LOGIN)).toMatchObject({ player: { id: anna.id } });

      await test.step("a client of the first release plays every game from its start", async () => {
        for (const [game, pair] of Object.entries(pairs)) {
          if (game === "photos") for (const bot of pair) await botBrings(bot, await snapshots(pair[1].page, 1));
          await pair[0].send({ type: "start" });
          await finish(pair);
        }
      });

      await server.stop();
      const refusal = spawnSync(RELEASED, ["--listen", "127.0.0.1:0", "--database", server.database], {
        timeout: 30_000,
      });
      expect(String(refusal.stderr)).toMatch(/newer/);
      server.binary = RELEASED;
      if (database) {
        execFileSync("psql", [database, "-qc", "DROP SCHEMA public CASCADE; CREATE SCHEMA public"], { stdio: "pipe" });
        runReleased(backup, "copy-to", database);
      } else server.database = backup;
      await server.start();
      expect((await stored()).routes).toEqual(before.routes);
      await finish(pairs.war);
      await expect(button(pairs.war[1].page, "Menu")).toBeVisible();
    });
  });
}
