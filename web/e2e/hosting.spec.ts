import type { Kind } from "../src/wire/kind";
import { type Bot, button, check, expect, joinAs, openMenu, openMore, test, title } from "./harness";

/** Plays a game of Bluff to its end, in which most fall for the first bot's lie. */
async function finish(host: Bot, bots: Bot[]) {
  await Promise.all(bots.map((bot, index) => bot.act({ type: "write", text: `Lie ${index}` })));
  const phase = async () => (await host.view<{ phase: string }>()).phase;
  if ((await phase()) === "writing") await host.send({ type: "skip" });
  const { options } = await host.view<{ options: { id: string; text: string }[] }>();
  const lie = (number: number) => options.find(({ text }) => text.toLowerCase() === `lie ${number}`)?.id;
  const noLie = options.find(({ text }) => !/^lie \d/i.test(text))?.id;
  const picks = (index: number) => (index === 0 ? noLie : lie(index % 3 ? 0 : 1));
  await Promise.all(bots.map((bot, index) => bot.act({ type: "choose", option: picks(index) })));
  while ((await host.room()).stage === "playing") await host.send({ type: "skip" });
}

test("the host pauses, adds time, skips and ends a game", async ({ party }) => {
  const anna = await party.host("Anna", "bluff", {}, "watcher");
  const ben = await party.phone("Ben", anna.code);
  await party.bot("Cem", anna.code);
  await button(anna.page, "Start").click();
  await expect(anna.page.getByText("You are watching.")).toBeVisible();
  const menu = await openMenu(anna.page);
  await check(anna.page, "menu-host");
  await button(menu, "Pause").click();
  await expect(ben.page.getByText("Paused", { exact: true })).toBeVisible();
  await check(anna.page, "paused");
  const left = Number(await ben.page.getByRole("timer").innerText());
  await button(await openMenu(anna.page), "30 s more").click();
  await expect(ben.page.getByRole("timer")).toHaveText(String(left + 30));
  await button(anna.page, "Resume").click();
  await expect(ben.page.getByText("Paused", { exact: true })).toBeHidden();

  await button(ben.page, "How to play").click();
  await check(ben.page, "how-to-play");
  await ben.page.keyboard.press("Escape");
  await expect(button(ben.page, "How to play")).toBeFocused();

  const { step } = await anna.room();
  await button(await openMenu(anna.page), "Skip ahead").click();
  await expect.poll(async () => (await anna.room()).step).toBeGreaterThan(step);
  await button(await openMenu(anna.page), "End the game").click();
  await check(anna.page, "confirm");
  await button(anna.page.getByRole("dialog", { name: /for everybody/ }), "End the game").click();
  await expect(ben.page.getByText("Anna starts the game.")).toBeVisible();
});

test("a kicked player returns under another name, and a banned one does not", async ({ party }) => {
  const anna = await party.host("Anna", "bluff");
  const { page } = await party.phone("Rude", anna.code);
  await button(anna.page, "Rude").click();
  await check(anna.page, "member-tools");
  await button(anna.page, "Remove").click();
  await expect(page.getByText("The host has removed you.")).toBeVisible();
  await check(page, "kicked");
  await joinAs(page, "Ben");
  await button(anna.page, "Ben").click();
  await button(anna.page, "Ban").click();
  await expect(title(page)).toContainText("banned");
  const tab = await page.context().newPage();
  await tab.goto(`./#${anna.code}`);
  await expect(title(tab)).toContainText("banned");
});

test("the host locks the room, filters words, approves a newcomer and hands over", async ({ party }) => {
  const anna = await party.host("Anna", "bluff");
  const menu = await openMenu(anna.page);
  await menu.getByRole("switch", { name: "Word filter" }).click();
  await menu.getByRole("radio", { name: "Locked out" }).click();
  await expect.poll(async () => (await anna.room()).settings).toMatchObject({ entry: "locked", wordFilter: true });
  const ben = await party.device();
  await ben.goto(`./#${anna.code}`);
  await joinAs(ben, "Ben");
  await expect(ben.getByRole("alert")).toHaveText("The host has locked this room.");

  await menu.getByRole("radio", { name: "Knock" }).click();
  await expect(menu.getByRole("radio", { name: "Knock" })).toBeChecked();
  await button(menu, "Close").click();
  await joinAs(ben, "Ben");
  await expect(title(ben)).toHaveText("Knock, knock…");
  await check(ben, "knocking");
  await check(anna.page, "knocked");
  await button(anna.page, "Let in").click();
  await expect(title(ben)).toHaveText("Bluff");

  await button(anna.page, "Ben").click();
  await button(anna.page, "Make host").click();
  await expect(button(ben, "Start")).toBeEnabled();
  await expect(button(anna.page, "Start")).toBeHidden();
});

test("a creator's TV shows the code, and the first phone gets the controls", async ({ party }) => {
  const tv = await party.device({ viewport: { width: 1920, height: 1080 } });
  await tv.goto("./#/play/bluff");
  await tv.getByRole("radio", { name: "TV" }).click();
  await button(tv, "Open a room").click();
  const code = await tv.locator(".tv-ticket .display").innerText();
  await check(tv, "tv-empty");
  const anna = await party.phone("Anna", code);
  for (const name of ["Ben", "Cem"]) await party.bot(name, code);
  await anna.page.getByRole("radio", { name: "War" }).click();
  await expect(title(tv)).toHaveText("War");

  await button(anna.page, "React").click();
  await check(anna.page, "reactions");
  await expect(async () => {
    await button(anna.page, "Celebrate").click();
    await expect(tv.locator(".reactions")).toContainText("🎉Anna", { timeout: 2000 });
  }).toPass();
  await button(tv, "Game and options").click();
  await check(tv, "tv-set-up");
  await button(tv, "Close").click();
  await openMenu(tv);
  await check(tv, "tv-menu");
  await button(tv, "Close").click();
  await button(tv, "Sound").click();
  await tv.reload();
  await expect(button(tv, "Sound")).toHaveAttribute("aria-pressed", "false");
});

test("the host says who plays a game for two", async ({ party }) => {
  const anna = await party.host("Anna", "war");
  const ben = await party.phone("Ben", anna.code);
  const cem = await party.bot("Cem", anna.code);
  const tv = await party.tv(anna.code);
  await openMore(anna.page);
  await expect(anna.page.getByText("Tap those who should play")).toBeVisible();
  await expect(ben.page.getByText("Who plays?")).toBeVisible();
  await expect(ben.page.getByText("Tap those who should play")).toHaveCount(0);
  await anna.page.getByRole("button", { name: "Cem", pressed: false }).and(anna.page.locator("[aria-pressed]")).click();
  await expect(tv.locator(".seated .name")).toHaveText(["Anna", "Cem"]);
  await check(anna.page, "lineup");
  await check(tv, "tv-lobby");
  expect((await anna.room()).lobby?.lineup).toEqual([cem.id, anna.id]);
});

test("every game's lobby fits the TV in German, with the most players that each layout holds", async ({ party }) => {
  const anna = await party.hostBot("Anna", "bluff");
  const tv = await party.tv(anna.code, { locale: "de" });
  const names = { photos: "Wessen Foto", war: "Krieg", battleship: "Schiffe versenken", bluff: "Bluff" };
  let count = 1;
  for (const most of [8, 20]) {
    while (count < most) await party.bot(`Maximiliane von Hohenzollern ${++count}`, anna.code);
    for (const [game, name] of Object.entries(names)) {
      await anna.send({ type: "configure", game: game as Kind });
      await expect(title(tv)).toHaveText(name);
      await check(tv, `tv-lobby-${game}-${most}`);
    }
  }
});

for (const count of [2, 9, 50]) {
  test(`${count} players from one address get a lobby, a podium, a night's score and a rematch`, async ({ party }) => {
    const host = await party.host("Anna", "bluff", { rounds: 1 });
    const tv = await party.tv(host.code);
    const bots: Bot[] = [host];
    const names = ["Ben", "Maximiliane von Hohenzollern", "Zoë", "Cem", "Willem-Alexander"];
    while (bots.length < count) bots.push(await party.bot(`${names[bots.length % 5]} ${bots.length}`, host.code));
    if (count < 50) await expect(tv.locator(".member")).toHaveCount(count);
    else await expect(tv.getByText(`${count} players`).first()).toBeVisible();
    await check(tv, `tv-lobby-${count}`);
    await check(host.page, `lobby-${count}`);

    await host.send({ type: "start" });
    await finish(host, bots);
    await expect(title(host.page)).toHaveText("You win!");
    await expect(title(tv)).toHaveText("Anna wins!");
    await expect(host.page.locator(".night li").first()).toContainText(/Anna.*3$/);
    await check(tv, `tv-results-${count}`);
    await check(host.page, `results-${count}`);

    await button(host.page, "Play again").click();
    await expect(tv.getByRole("timer")).toBeVisible();
    await finish(host, bots);
    await button(host.page, "Another game").click();
    await openMore(host.page);
    await expect(host.page.locator(".night li").first()).toContainText(/Anna.*6$/);
    await check(tv, `tv-lobby-later-${count}`);

    await host.page.getByRole("radio", { name: "War" }).click();
    await expect(tv.locator(".seated")).toHaveCount(count > 2 ? 2 : 0);
    await host.page
      .getByRole("heading", { name: count > 2 ? "Who plays?" : "Last game" })
      .evaluate((heading) => heading.scrollIntoView());
    await check(host.page, `lobby-later-${count}`);
    await (await openMenu(host.page)).locator(".members").scrollIntoViewIfNeeded();
    await check(host.page, `menu-${count}`);
  });
}

test("the seat of a dead phone goes to another device", async ({ party }) => {
  test.slow(true, "A player is away only after a minute");
  const anna = await party.host("Anna", "war");
  await party.bot("Ben", anna.code);
  await anna.send({ type: "start" });
  const spare = await party.phone("Spare", anna.code);
  await button(await openMenu(anna.page), "Ben away").click({ timeout: 120_000 });
  await check(anna.page, "hand-over");
  await button(anna.page.getByRole("dialog", { name: "Ben" }), "Spare").click();
  await expect(spare.page.getByText("You are watching.")).toBeHidden();
  expect((await spare.room()).you.seat).toBe(1);
});
