import type { View } from "../src/wire/bluff";
import { duel } from "./battleship/steps";
import { type Bot, button, check, expect, joinAs, openMenu, openMore, test, title } from "./harness";

test("a phone that lost its storage gets its place back, and a TV gets into a locked room", async ({ party }) => {
  const anna = await party.host("Anna", "bluff");
  const old = await party.phone("Ben", anna.code);
  await anna.send({ type: "start" });
  await old.act({ type: "write", text: "a lie of Ben" });
  const fresh = await party.device();
  await fresh.goto(`./#${anna.code}`);
  await joinAs(fresh, "Ben");
  await expect(button(fresh, "That’s me")).toBeVisible();
  await check(fresh, "thats-me");
  await anna.send({ type: "settings", entry: "locked" });
  await joinAs(fresh, "Nobody");
  await button(fresh, "That’s me").click();
  await expect(fresh.getByText("Nobody in this room has that name.")).toBeVisible();
  await joinAs(fresh, "ben");
  await button(fresh, "That’s me").click();
  await expect(title(fresh)).toHaveText("Knock, knock…");

  await button(anna.page, "Give the place back").click();
  await expect(anna.page.getByText(/ben is still connected on another device/i)).toBeVisible();
  await check(anna.page, "claim");
  await old.page.goto("./#/");
  await expect(async () => {
    await button(anna.page, "Give the place back").click({ timeout: 2000 });
    await expect(fresh.getByText("a lie of Ben")).toBeVisible({ timeout: 2000 });
  }).toPass({ timeout: 40_000 });
  expect((await anna.room()).members).toHaveLength(2);
  await old.page.goto(`./#${anna.code}`);
  await expect(old.page.getByText("The host has given your place to another device.")).toBeVisible();

  const own = await anna.page.context().newPage();
  await own.goto(`./#/tv/${anna.code}`);
  await expect(own.locator(".tv-stage")).toBeVisible();
  const other = await party.tv(anna.code);
  await expect(anna.page.getByText("A TV wants to come in")).toBeVisible();
  await button(anna.page, "Let in").click();
  await expect(other.locator(".tv-stage")).toBeVisible();
});

test("dropping, skipping and ending cost no point, and no line outlasts its truth", async ({ party }) => {
  const anna = await party.host("Anna", "bluff", { rounds: 3 });
  const bots: Bot[] = [];
  for (const name of ["Ben", "Cem", "Rude", "Eva", "Finn", "Gus"]) bots.push(await party.bot(name, anna.code));
  const [ben, cem, rude] = bots as [Bot, Bot, Bot];
  const tv = await party.tv(anna.code);
  await anna.send({ type: "start" });

  const { question } = await anna.view<View>();
  await button(await openMenu(anna.page), "Drop this question").click();
  await button(anna.page.getByRole("dialog", { name: "Drop this question?" }), "Drop this question").click();
  await expect.poll(async () => (await anna.view<View>()).question).not.toBe(question);

  await anna.send({ type: "pause" });
  await anna.page.getByRole("textbox").fill("a lie of Anna");
  await expect(anna.page.getByText("Paused", { exact: true })).toBeVisible();
  await anna.page.getByRole("textbox").press("Enter");
  await expect(anna.page.getByText("The game is paused.")).toBeVisible();
  await anna.send({ type: "resume" });
  await expect(anna.page.getByText("Paused", { exact: true })).toBeHidden();
  await expect(anna.page.getByText("The game is paused.")).toBeHidden({ timeout: 1000 });

  await ben.act({ type: "write", text: "a lie of Ben" });
  await cem.act({ type: "write", text: "what Cem made up" });
  const menu = await openMenu(anna.page);
  await expect(menu).toContainText("Skipping ahead costs nobody a point");
  await check(anna.page, "host-tools");
  await button(menu, "Skip ahead").click();
  await expect.poll(async () => (await anna.view<View>()).phase).toBe("choosing");
  const lie = (await anna.view<View>()).options.find(({ text }) => /lie of ben/i.test(text))?.id;
  await anna.act({ type: "choose", option: lie });
  await anna.send({ type: "skip" });
  await anna.send({ type: "skip" });
  await ben.send({ type: "leave" });
  await anna.send({ type: "kick", player: cem.id });
  await anna.send({ type: "kick", player: rude.id, ban: true });
  await expect(tv.locator(".tv-stage .ranking li", { hasText: "Cem" })).toContainText("removed");
  await expect(tv.locator("body")).not.toContainText("Rude");

  await button(await openMenu(anna.page), "End the game").click();
  const confirmation = anna.page.getByRole("dialog", { name: /for everybody/ });
  await expect(confirmation).toContainText("The scores so far are kept");
  await button(confirmation, "End the game").click();
  await openMore(anna.page);
  const last = anna.page.locator("section", { hasText: "Last game" }).locator(".ranking li");
  // Those who are gone stand below those who stayed.
  await expect(last.locator(".score")).toHaveText(["0", "0", "0", "0", "1", "0", "0"]);
  await expect(last.filter({ hasText: "Ben" })).toContainText("left");
});

test("the podium marks who is gone, and the TV ranks all seven", async ({ party }) => {
  const anna = await party.hostBot("Anna", "bluff", { rounds: 1 });
  const bots: Bot[] = [];
  for (const name of ["Ben", "Cem", "Rude", "Eva", "Finn", "Gus"]) bots.push(await party.bot(name, anna.code));
  const [ben, cem, rude, eva] = bots as [Bot, Bot, Bot, Bot];
  const tv = await party.tv(anna.code);
  await anna.send({ type: "start" });
  for (const [index, bot] of [anna, ...bots].entries()) await bot.act({ type: "write", text: `invention ${index}x` });
  const { options } = await anna.view<View>();
  const lie = (index: number) => options.find(({ text }) => text.toLowerCase().includes(`${index}x`))?.id;
  for (const [bot, index] of [
    [anna, 1],
    [eva, 1],
    [rude, 1],
    [ben, 2],
    [cem, 3],
    [bots[4] as Bot, 2],
  ] as const) {
    await bot.act({ type: "choose", option: lie(index) });
  }
  while ((await anna.room()).stage === "playing") await anna.send({ type: "skip" });
  await expect(tv.locator(".finale .ranking li")).toHaveCount(7);
  await expect(tv.locator(".tv-top .ranking li")).toHaveCount(7);
  await check(tv, "seven-tv");

  await ben.send({ type: "leave" });
  await anna.send({ type: "kick", player: cem.id });
  await anna.send({ type: "kick", player: rude.id, ban: true });
  await expect(tv.locator(".podium > li")).toHaveText([/Ben.*left/, /Cem.*removed/, /A player.*removed/]);
  await expect(tv.locator(".finale .ranking .gone")).toHaveText(["left", "removed", "removed"]);
  await expect(tv.locator("body")).not.toContainText("Rude");
  await check(tv, "gone-tv");
});

test("a pause holds no player: they can resign, and resume once it has lasted", async ({ party, server }) => {
  const [first, second] = await duel(party);
  const firstHosts = (await first.room()).you.host;
  const [host, guest] = firstHosts ? [first, await party.open(second)] : [second, first];
  await host.send({ type: "pause" });
  await expect(guest.page.getByText("Paused", { exact: true })).toBeVisible();
  await expect(button(guest.page, "Resume")).toBeHidden();
  await server.kill();
  server.sql("UPDATE rooms SET state = json_set(state, '$.table.resumable', json('true')), version = version + 1");
  await server.start();
  await button(guest.page, "Resume").click();
  await expect(guest.page.getByText("Paused", { exact: true })).toBeHidden();

  await host.send({ type: "pause" });
  await expect(guest.page.getByText("Paused", { exact: true })).toBeVisible();
  await button(guest.page, "Resign").click();
  await button(guest.page.getByRole("dialog"), "Resign").click();
  await expect.poll(async () => (await host.room()).stage).toBe("results");
});
