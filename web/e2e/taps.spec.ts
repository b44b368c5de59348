import type { Locator } from "@playwright/test";
import type { View } from "../src/wire/bluff";
import { button, expect, openMenu, openMore, test, title, untilTapsCount } from "./harness";

/** Taps, and taps the same spot again once `changed` is on screen. The page's clock stands still in between. */
async function doubleTap(target: Locator, changed: Locator, second = target): Promise<void> {
  const page = target.page();
  await target.click({ trial: true });
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
  const box = await target.boundingBox();
  await target.click({ force: true });
  await expect(changed).toBeVisible();
  const spot = second === target ? box : await second.boundingBox();
  if (!spot) throw new Error(`${second} is not on screen`);
  await page.mouse.click(spot.x + spot.width / 2, spot.y + spot.height / 2);
  await page.clock.resume();
  await untilTapsCount(page);
}

test("a second tap lands neither on the next screen, nor in a dialog, nor on the next newcomer", async ({ party }) => {
  const page = await party.device();
  await page.clock.install();
  const anna = await party.open(await party.hostBot("Anna", "bluff", { rounds: 2 }), page);
  const ben = await party.bot("Ben", anna.code);
  await anna.send({ type: "start" });
  await ben.act({ type: "write", text: "a lie of Ben" });
  await page.getByRole("textbox").fill("a lie of Anna");
  const option = page.locator("button.bluff-option").first();
  await doubleTap(button(page, "Hand it in"), option, option);
  await anna.send({ type: "settings", entry: "approve" });
  await expect(page.locator("[aria-pressed=true]")).toHaveCount(0);
  expect((await anna.view<View>()).pick).toBeNull();
  await option.click();
  await expect(option).toHaveAttribute("aria-pressed", "true");

  const confirmation = page.getByRole("dialog", { name: /for everybody/ });
  const menu = await openMenu(page);
  await doubleTap(button(menu, "End the game"), confirmation, button(confirmation, "End the game"));
  await button(confirmation, "Cancel").click();
  await button(menu, "Close").click();
  expect((await anna.room()).stage).toBe("playing");

  for (const name of ["Cem", "Dana"]) await party.bot(name, anna.code);
  await expect(button(page, "Let all 2 in")).toBeVisible();
  await doubleTap(
    button(page, "Let in"),
    page.getByText("Dana wants to come in"),
    page.locator(".banner button").first(),
  );
  await button(page, "Menu").click();
  expect((await anna.room()).knocking.map(({ name }) => name)).toEqual(["Dana"]);
});

test("a held or doubled key presses once, and a button that changes under the finger waits", async ({ party }) => {
  const page = await party.device({ reducedMotion: "no-preference" });
  await page.clock.install();
  const anna = await party.open(await party.hostBot("Anna", "bluff", { rounds: 2 }), page);
  const ben = await party.bot("Ben", anna.code);
  await openMore(page);
  const rounds = page.getByRole("status", { name: "Rounds" });
  await button(page, "Rounds: more").focus();
  for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(rounds).toHaveText("3");
  await button(page, "Start").click();

  await expect(page.getByRole("textbox")).toBeVisible();
  for (const bot of [anna, ben]) await bot.act({ type: "write", text: `a lie of ${bot.session.player.name}` });
  for (const bot of [anna, ben]) await bot.act({ type: "choose", option: (await bot.view<View>()).options[0]?.id });
  await expect(page.locator(".actions .button.plain")).toBeVisible();
  await doubleTap(page.locator(".actions .button"), page.locator(".actions .button.primary"));
  await expect(button(await openMenu(page), "Close")).toBeFocused();
  expect(await anna.view<View>()).toMatchObject({ phase: "reveal", done: [] });

  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
  await page.keyboard.press("Enter");
  await expect(button(page, "Menu")).toBeFocused();
  await page.keyboard.press("Enter");
  await page.clock.resume();
  await untilTapsCount(page);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(title(page)).toBeVisible();
});

test("a second tap on Start makes no move, and one on War's last card starts no rematch", async ({ party, server }) => {
  const page = await party.device();
  const sent: string[] = [];
  page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => sent.push(JSON.parse(String(payload)).type)),
  );
  await page.clock.install();
  const anna = await party.open(await party.hostBot("Anna", "war"), page);
  const ben = await party.bot("Ben", anna.code);
  await doubleTap(button(page, "Start"), page.getByRole("heading", { name: "Round 1" }));
  expect(sent.filter((type) => type === "act")).toEqual([]);
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await server.rig("$.table.game.war.piles", "json('[[0], [51]]')");
  await server.rig("$.table.game.war.leader", "1");
  await ben.act({ type: "lay" });
  const again = button(page, "Play again");
  await doubleTap(button(page, "Lay a card"), again, again);
  expect((await anna.room()).stage).toBe("results");
});
