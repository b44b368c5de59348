import type { Page } from "@playwright/test";
import { button, check, expect, joinAs, test, title } from "./harness";

const members = (page: Page) => page.locator("main .member .name");

test("a host opens a room, and a friend joins by typing its code", async ({ party }) => {
  const host = await party.device();
  await host.goto("./");
  await check(host, "home");
  await host.getByRole("link", { name: /^Bluff/ }).click();
  await button(host, "Open a room").click();
  await expect(host.getByRole("alert")).toHaveText("Please enter a name.");
  await host.getByLabel("Your name").fill("Anna");
  await expect(host.getByRole("alert")).toHaveCount(0);
  await check(host, "hosting");
  await button(host, "Open a room").click();
  const code = await host.locator(".invite-code").innerText();
  await expect(button(host, "Start")).toBeDisabled();

  const friend = await party.device();
  await friend.goto("./");
  await friend.getByLabel("Room code").fill("hello");
  await button(friend, "Join").click();
  await expect(friend.getByRole("alert")).toContainText("no vowels");
  await friend.getByLabel("Room code").fill(` ${code.toLowerCase()}`);
  await friend.keyboard.press("Enter");
  await expect(title(friend)).toHaveText(`Room ${code}`);
  await check(friend, "join");
  await joinAs(friend, "Ben");
  await expect(members(host)).toHaveText(["Anna", "Ben"]);
  await expect(title(friend)).toBeFocused();
  await expect(button(host, "Start")).toBeEnabled();
  await check(host, "lobby-host");
  await check(friend, "lobby-guest");
});

test("an unknown code says so, and can be corrected on the spot", async ({ party }) => {
  const page = await party.device();
  await page.goto("./#BCDFG");
  await expect(title(page)).toHaveText("There is no room with that code.");
  await check(page, "no-room");
  await expect(page.getByLabel("Room code")).toHaveValue("BCDFG");
  await button(page, "Open as TV").click();
  await expect(page).toHaveURL(/#\/tv\/BCDFG$/);
  await expect(page.getByLabel("Room code")).toHaveValue("BCDFG");
  const { code } = await party.hostBot("Ben", "bluff");
  await page.getByLabel("Room code").fill(code);
  await expect(page.getByText(code, { exact: true }).first()).toBeVisible();
  await expect(page.locator(".tv-members")).toContainText("Ben");
});

test("the second comer of a name is asked for another", async ({ party }) => {
  const zoe = await party.hostBot("Zo\u00eb", "bluff");
  const page = await party.device();
  await page.goto(`./#${zoe.code}`);
  await joinAs(page, "zoe\u0308 ");
  await expect(page.getByRole("alert")).toContainText("That name is taken");
  await joinAs(page, "Zora");
  await expect(members(page)).toHaveText(["Zo\u00eb", "Zora"]);
});

test("a reload keeps the seat, a second tab can be somebody else, and home offers the room", async ({ party }) => {
  const { page, code } = await party.host("Anna", "bluff");
  const second = await page.context().newPage();
  await second.goto(`./#${code}`);
  await expect(button(second, "Continue as Anna")).toBeVisible();
  await check(second, "join-again");
  await joinAs(second, "Ben");
  await expect(members(second)).toHaveText(["Anna", "Ben"]);
  for (const [tab, name] of [
    [page, "Anna"],
    [second, "Ben"],
  ] as const) {
    await tab.reload();
    await expect(button(tab, /you$/)).toContainText(name);
  }

  const third = await page.context().newPage();
  await Promise.all([page.close(), second.close()]);
  await third.goto("./");
  await expect(button(third, `Back to room ${code} as Ben`)).toBeVisible();
  await check(third, "home-returning");
  await button(third, `Back to room ${code} as Anna`).click();
  await expect(button(third, "Start")).toBeEnabled();
});

test("who has left is no longer offered the room", async ({ party }) => {
  const anna = await party.hostBot("Anna", "bluff");
  const { page } = await party.phone("Ben", anna.code);
  await button(page, "Menu").click();
  await button(page, "Leave the room").click();
  await button(page.getByRole("dialog", { name: "Leave this room?" }), "Leave the room").click();
  await expect(title(page)).toHaveText("Parlour");
  await expect(button(page, /Back to room/)).toHaveCount(0);
  expect((await anna.room()).members).toHaveLength(1);
});

test("a token that the server has forgotten leads back to the name", async ({ party }) => {
  const anna = await party.hostBot("Anna", "bluff");
  const ben = await party.bot("Ben");
  ben.code = anna.code;
  ben.session.token = "forgotten";
  const { page } = await party.open(ben);
  await joinAs(page, "Ben");
  await expect(members(page)).toHaveText(["Anna", "Ben"]);
});

test("names are shown as text", async ({ party }) => {
  const name = "<img src=x onerror=alert(1)>";
  const anna = await party.host("Anna", "bluff");
  const tv = await party.tv(anna.code);
  await party.bot(name, anna.code);
  for (const page of [anna.page, tv]) await expect(members(page).last()).toHaveText(name);
});

test("a player picks an avatar, and can watch instead of playing", async ({ party }) => {
  const anna = await party.host("Anna", "bluff");
  await button(anna.page, /^Anna/).click();
  await anna.page.getByRole("radio", { name: "Avatar 8", exact: true }).click();
  await anna.page.getByRole("radio", { name: "Watch" }).click();
  await expect.poll(async () => (await anna.room()).members[0]).toMatchObject({ avatar: 7, role: "watcher" });
  await check(anna.page, "look");
  await anna.page.keyboard.press("Escape");
  await check(anna.page, "lobby-watching");
  await button(anna.page, "Play along").click();
  await expect.poll(async () => (await anna.room()).members[0]?.role).toBe("player");
});

test("a saved player has the same avatar in a room as on their account page", async ({ party }) => {
  const ben = await party.hostBot("Ben", "bluff", {}, "watcher");
  const anna = await party.savedBot("Anna");
  await ben.send({ type: "avatar", avatar: (Number.parseInt(anna.id.slice(0, 6), 16) + 1) % 60 });
  const { page } = await party.open(anna);
  await page.goto("./#/account");
  const own = await page.locator(".page-art .avatar").innerHTML();
  await page.goto(`./#${ben.code}`);
  await joinAs(page, "Anna");
  expect(await button(page, /^Anna/).locator(".avatar").innerHTML()).toBe(own);
  await page.goto("./#/play/bluff");
  await button(page, "Open a room").click();
  expect(await button(page, /^Anna/).locator(".avatar").innerHTML()).toBe(own);
});

test("the language follows the browser, and each player can switch it", async ({ party }) => {
  const page = await party.device({ locale: "nl-BE" });
  await page.goto("./");
  await expect(page.getByLabel("Kamercode")).toBeVisible();
  await page.getByLabel("Taal").selectOption("de");
  await expect(page.getByLabel("Raumcode")).toBeVisible();
  await page.reload();
  await expect(page.getByLabel("Raumcode")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
});

test("the first load is at most 120 KB, all from this server", async ({ party, server }) => {
  const { code } = await party.hostBot("Anna", "bluff");
  for (const route of ["", code]) {
    const page = await party.device();
    await page.goto(`./#${route}`, { waitUntil: "networkidle" });
    await expect(title(page)).toBeVisible();
    const loads = await page.evaluate(async () => {
      await document.fonts.ready;
      const entries = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
      return (entries as PerformanceResourceTiming[]).map(({ name, encodedBodySize }) => ({ name, encodedBodySize }));
    });
    expect(loads.filter(({ name }) => !name.startsWith(server.url))).toEqual([]);
    const bytes = loads.reduce((sum, load) => sum + load.encodedBodySize, 0);
    console.log(`first load of #${route}: ${bytes} bytes`);
    expect(bytes).toBeGreaterThan(30_000);
    expect(bytes).toBeLessThanOrEqual(120_000);
  }
});
