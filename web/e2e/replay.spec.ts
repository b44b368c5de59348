import type { Page } from "@playwright/test";
import type { Cell, View } from "../src/wire/battleship";
import type { RoomView } from "../src/wire/room";
import { deploy, FLEET, press, square } from "./battleship/steps";
import { type Bot, button, check, expect, openMenu, test, title } from "./harness";
import { SIZES } from "./harness/check";

async function startDuel(host: Bot, other: Bot): Promise<void> {
  host.code = (await host.call<RoomView>("POST", "api/rooms", { game: "battleship", options: { mode: "duel" } })).code;
  other.code = host.code;
  await other.send({ type: "join" });
  await host.send({ type: "start" });
}

/** Anna misses twice and then sinks the fleet, while Ben fires down the two columns on the right. */
async function play(anna: Bot, ben: Bot): Promise<void> {
  await deploy(anna);
  await deploy(ben);
  const annas: Cell[] = [[4, 4], [9, 9], ...Object.values(FLEET).flat()];
  const bens = annas.map((_, index): Cell => [index % 10, index < 10 ? 8 : 9]);
  for (let { turn } = await anna.view<View>(); turn !== undefined; ) {
    const [player, cells] = turn === 0 ? [anna, annas] : [ben, bens];
    ({ turn } = (await player.act({ type: "shoot", cell: cells.shift() })).game as View);
  }
}

const shot = (page: Page) => page.locator(".replay-shot");

test("a duel moves the ratings, and its replay is stepped through, shared and taken back", async ({ party }) => {
  const [anna, ben] = [await party.savedBot("Anna"), await party.savedBot("WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW")];
  await startDuel(anna, ben);
  await play(anna, ben);
  const { page } = await party.open(anna);
  const tv = await party.tv(anna.code);
  for (const screen of [page, tv]) {
    const ratings = screen.getByRole("list", { name: "Ratings" }).getByRole("listitem");
    await expect(ratings).toHaveText(["Anna 1662? +162", /W 1338\? −162$/]);
  }
  await check(tv, "rating-tv");
  await check(page, "rating-ending");

  await button(page, "Replay and review").click();
  await expect(page.getByText(/You aimed at \d+% of the best\. You were \d+ shots lucky\./)).toBeVisible();
  await expect(shot(page)).toHaveText(/Shot 1 of 19 AnnaE5 had a chance of 24%\. Miss\.No shot was better\./);
  await button(page, "Next weak shot").click();
  await expect(shot(page)).toHaveText(/Shot 2 of 19.*J10 had a chance of 7%.*The best shot was F6, with 25%/);
  await expect(square(page.getByRole("dialog"), "F6")).toHaveAccessibleName("F6, 25%, the best shot");
  await press(page, "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft");
  await expect(shot(page)).toContainText("Shot 4 of 19");
  await check(page, "replay-phone");
  await page.getByRole("switch", { name: "Share by link" }).click();
  const link = await page.getByLabel("Link to this replay").inputValue();

  const visitor = await party.device({ viewport: SIZES.laptop });
  await visitor.goto(`./${new URL(link).hash}`);
  await visitor.getByRole("slider", { name: "Shot" }).press("End");
  await expect(shot(visitor)).toContainText("Patrol boat sunk!");
  await expect(square(visitor, "B9")).toHaveAccessibleName(/^B9, \d+%/);
  await visitor.getByRole("switch", { name: "Show the hidden ships" }).press("Space");
  await expect(square(visitor, "B9")).toHaveAccessibleName(/^B9, Patrol boat/);
  await visitor.getByLabel("Both").check();
  await expect(shot(visitor)).toHaveText(/Shot (3[78]) of \1 Anna/);
  await expect(visitor.getByRole("switch", { name: "Share by link" })).toHaveCount(0);
  await check(visitor, "replay-laptop");

  await page.getByRole("switch", { name: "Share by link" }).click();
  await expect(page.getByLabel("Link to this replay")).toHaveCount(0);
  await visitor.reload();
  await expect(visitor.getByText("its link was taken back")).toBeVisible();

  await button(page, "Close").click();
  await anna.send({ type: "start" });
  await ben.room();
  await (await openMenu(page)).getByRole("button", { name: "WWW" }).click();
  await expect(page.getByText("Removing your opponent now counts as resigning")).toBeVisible();
  await button(page, "Remove").click();
  await expect(page.getByRole("list", { name: "Ratings" })).toContainText("Anna 1433? −229");
  await page.goto("./#/scores/battleship");
  await page.getByLabel("Rating").check();
  await expect(page.locator("tbody td:last-child")).toHaveText(["1567?", "1433?"]);
  await check(page, "rating-leaderboard");
  await page.getByRole("link", { name: "Profile" }).click();
  await expect(page.getByRole("img", { name: "Over 2 rated duels the rating went from 1500 to 1433" })).toBeVisible();
  await expect(page.getByText("1 won, 1 lost")).toBeVisible();
  await page.getByText("Show as a table").click();
  await expect(page.locator("tbody tr")).toHaveText([/−2291433$/, /\+1621662$/]);
  await check(page, "rating-profile");
  await page.getByRole("link", { name: "Replay" }).click();
  await expect(title(page)).toHaveText("Replay");
  await expect(shot(page)).toContainText("Shot 1 of 19");
});
