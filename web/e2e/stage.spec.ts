import type { Page } from "@playwright/test";
import { hiddenFleet } from "./battleship/database";
import { deploy, volley } from "./battleship/steps";
import { button, check, expect, openMenu, SIZES, test, title } from "./harness";
import { botBrings, roundPhoto, snapshots } from "./photos/steps";

const captions = (page: Page) => page.locator(".beats > li > p");

test("a game opens by showing its rules, once in a room, on a device that wants it", async ({ party, server }) => {
  const anna = await party.host("Anna", "war", { opponent: "friend" });
  await party.bot("Ben", anna.code);
  const tv = await party.tv(anna.code, { locale: "de" });
  const setOpenings = async (on: boolean): Promise<void> => {
    await (await openMenu(anna.page)).getByRole("switch", { name: "Openings" }).setChecked(on);
    await button(anna.page, "Close").click();
  };
  /** Starts from the page, and says whether there is an opening. */
  const start = async (): Promise<boolean> => {
    await button(anna.page, "Start").click();
    await expect(anna.page.locator("main")).toHaveAttribute("data-stage", "playing");
    return (await anna.room()).table?.opening === true;
  };

  await setOpenings(true);
  expect(await start()).toBe(true);
  // An opening that only skipping can end.
  await server.rig("$.table.opening_ends", "state ->> '$.table.opening_ends' + 3600000");
  await expect(captions(anna.page)).toHaveText(["Each lays a card", "The higher takes both", "A tie is war"]);
  await expect(captions(tv).last()).toHaveText("Gleichstand heißt Krieg");
  await expect(button(tv, "Vorspann überspringen")).toHaveCount(0);
  await check(anna.page, "opening");
  await check(tv, "opening-tv");
  await button(anna.page, "Skip the opening").click();
  await expect(title(anna.page)).toHaveText(/^Round 1/);

  await anna.send({ type: "stop" });
  await anna.send({ type: "configure", game: "bluff" });
  await expect(title(tv)).toHaveText("Bluff");
  await setOpenings(false);
  expect(await start()).toBe(false);

  await anna.send({ type: "stop" });
  await anna.send({ type: "configure", game: "war", options: { opponent: "friend" } });
  await setOpenings(true);
  expect(await start()).toBe(false);
});

test("the TV's code is huge until the game starts, and then a photo fills the screen", async ({ party }) => {
  const anna = await party.hostBot("Anna", "photos");
  const ben = await party.bot("Ben", anna.code);
  const tv = await party.tv(anna.code);
  const code = tv.locator(".tv-ticket .display");
  expect((await code.boundingBox())?.height).toBeGreaterThan(SIZES.tv.height / 10);
  for (const player of [anna, ben]) await botBrings(player, await snapshots(tv, 2, 640, 360));
  await anna.send({ type: "start" });
  await expect.poll(() => roundPhoto(tv).boundingBox()).toEqual({ x: 0, y: 0, ...SIZES.tv });
  await expect(code).toHaveText(anna.code);
  expect((await code.boundingBox())?.height).toBeLessThan(SIZES.tv.height / 20);
});

test("in a race the TV shows each racer's sunk ships going down", async ({ party, server }) => {
  const anna = await party.hostBot("Anna", "battleship", { mode: "race", racers: 2, level: "easy" });
  await party.bot("Ben", anna.code);
  const racers = (await party.tv(anna.code)).getByRole("list", { name: "The race" }).getByRole("listitem");
  await deploy(anna);
  await volley(anna, hiddenFleet(server).flat().slice(0, 10));
  await expect(racers).toContainText(["2 of 5 sunk", "0 of 5 sunk"]);
  await expect(racers.first().locator(".fleet .sunk")).toHaveCount(2);
  await expect(racers.last().locator(".fleet .sunk")).toHaveCount(0);
});
