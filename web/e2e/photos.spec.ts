import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { check, button as exactly, expect, openMore, pressByKeyboard, tabTo, test, title } from "./harness";
import { botBrings, bring, ownerAmong, type Picked, roundPhoto, size, snapshots } from "./photos/steps";

const HEIC = readFileSync(new URL("../../crates/photos/tests/files/card.heic", import.meta.url));

const button = (page: Page | Locator, name: string | RegExp): Locator => page.getByRole("button", { name });
const finalScores = (page: Page): Locator => page.locator(".finale section:not(.night) .score");

test("three people upload, play twenty rounds, see the scores in the lobby and play again", async ({ party }) => {
  test.slow();
  const anna = await party.host("Anna", "photos");
  const [ben, cem] = [await party.phone("Ben", anna.code), await party.phone("Cem", anna.code)];
  const all = [anna, ben, cem];
  await Promise.all([bring(anna.page, 7), bring(ben.page, 7)]);
  await expect(anna.page.getByText("Still to upload: Cem")).toBeVisible();
  await expect(button(anna.page, "Start")).toBeDisabled();
  await bring(cem.page, 7);
  const tv = await party.tv(anna.code);
  await button(anna.page, "Start").click();

  let cemsOwn = 0;
  for (let round = 1; round <= 20; round++) {
    await Promise.all(all.map(({ page }) => expect(page.getByText(`Round ${round} of 20`)).toBeVisible()));
    const owner = (await ownerAmong(all)).session.player.name;
    const picks = [owner, owner === "Anna" ? "Ben" : "Anna", "Cem"];
    cemsOwn += Number(owner === "Cem");
    await Promise.all(
      all.map(async ({ page }, seat) => {
        await expect.poll(() => size(roundPhoto(page))).toEqual([600, 450]);
        await button(page, picks[seat] ?? "").press("Enter");
      }),
    );
    await button(all[round % 3]?.page ?? anna.page, round < 20 ? "Next photo" : "Final scores").press("Enter");
  }

  await expect(title(ben.page)).toContainText("Anna wins");
  for (const page of [anna.page, ben.page, cem.page, tv]) {
    await expect(finalScores(page)).toHaveText(["20", String(cemsOwn), "0"]);
  }
  await expect(tv.getByText(/Still to upload: Anna, Ben,? and Cem/)).toBeVisible();
  await expect(ben.page.locator(".podium")).toBeInViewport();
  await check(ben.page, "photos-final");
  await check(anna.page, "photos-final-host");
  await check(tv, "photos-final-tv");
  await button(ben.page, "On to the next game").click();
  await expect(ben.page.getByText("Add photos")).toBeInViewport();
  await check(ben.page, "photos-final-next");

  await Promise.all([ben, cem].map(({ page }) => bring(page, 1)));
  await expect(ben.page.getByRole("img", { name: "uploaded" })).toHaveCount(2);
  await openMore(anna.page);
  await anna.page.getByRole("switch", { name: "Owners score too" }).click();
  await expect(ben.page.getByLabel("Owners score too")).not.toBeChecked();
  await expect(finalScores(ben.page), "changing an option keeps the scores up").toHaveCount(3);
  await bring(anna.page, 1);
  await expect(ben.page.getByText("There are photos for 3 rounds, not 20")).toBeVisible();
  await button(anna.page, "Start").click();
  await expect(cem.page.getByText("Round 1 of 3")).toBeVisible();
  expect((await cem.room()).table?.seats.map(({ score }) => score)).toEqual([0, 0, 0]);
});

test("each file succeeds or fails by itself, and can be sent again", async ({ party }) => {
  const anna = await party.host("Anna", "photos");
  const { page } = anna;
  await expect(page.getByRole("img", { name: /^QR code/ })).toBeInViewport({ ratio: 1 });
  await check(page, "photos-lobby-empty");
  const [large, small] = [...(await snapshots(page, 1, 3200, 2400)), ...(await snapshots(page, 1))] as [Picked, Picked];
  const exif = Buffer.from("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000", "hex");
  const onItsSide = { ...large, buffer: Buffer.concat([large.buffer.subarray(0, 2), exif, large.buffer.subarray(2)]) };
  await page
    .getByLabel("Add photos")
    .setInputFiles([
      onItsSide,
      { name: "iphone.HEIC", mimeType: "image/heic", buffer: HEIC },
      { name: "<b>notes.jpg", mimeType: "image/jpeg", buffer: Buffer.from("no photo") },
      { name: "half.jpg", mimeType: "image/jpeg", buffer: small.buffer.subarray(0, small.buffer.length / 2) },
      { name: "clip.mov", mimeType: "video/quicktime", buffer: Buffer.from("never sent") },
    ]);
  await expect(page.locator(".photo-failure")).toHaveText([
    /<b>notes.jpg.*not an image/,
    /half.jpg.*cut off/,
    /clip.mov.*a video/,
  ]);
  await expect(button(page, "Try again")).toHaveAccessibleName("Try again: half.jpg");
  await expect(button(page, "Play with 2 photos")).toBeVisible();
  const previews = async (): Promise<string[]> =>
    (await Promise.all((await page.locator(".photo-tile img").all()).map(size))).map(String).sort();
  await expect.poll(previews, "the browser has shrunk what it can read").toEqual(["1200,1600", "96,64"]);
  await page.locator(".photo-failure").last().scrollIntoViewIfNeeded();
  await check(page, "photos-lobby-failures");
  await page.reload();
  await expect.poll(previews, "the server has the same").toEqual(["1200,1600", "96,64"]);

  await page.route("**/photos", (route) => route.abort());
  await page.getByLabel("Add photos").setInputFiles(small);
  await expect(page.getByRole("progressbar", { name: "Sending IMG_0.jpg" })).toBeVisible();
  await expect(page.locator(".photo-failure")).toContainText("No connection");
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(button(page, "Play with 3 photos")).toBeVisible();

  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const dragged = new DataTransfer();
      dragged.items.add(new File([new Uint8Array(bytes)], "dropped.heic"));
      return dragged;
    },
    [...HEIC],
  );
  await page.locator("main").dispatchEvent("drop", { dataTransfer });
  await expect(page.getByText(/already added the picture in .?dropped.heic/).first()).toBeVisible();
  await expect(button(page, "Play with 3 photos")).toBeVisible();
  await button(page, "Remove Photo 1").click();
  await expect.poll(async () => (await anna.room()).you.photos.length).toBe(2);
});

test("a proxy's refusal names the size, and a photo removed on its way does not stay", async ({ party, gateway }) => {
  const device = await party.device({ baseURL: gateway.url });
  const anna = await party.open(await party.hostBot("Anna", "photos"), device);
  const { page } = anna;
  const [kept, regretted] = (await snapshots(page, 2, 200, 150)) as [Picked, Picked];
  gateway.maxBody = 500;
  await page.getByLabel("Add photos").setInputFiles(kept);
  await expect(page.locator(".photo-failure")).toContainText(/\d+ kB/);
  gateway.maxBody = 1e6;
  await button(page, "Try again").click();
  await expect(button(page, "Remove Photo 1")).toBeVisible();
  const before = (await anna.room()).you.photos;

  let release = (): void => {};
  gateway.hold = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.getByLabel("Add photos").setInputFiles(regretted);
  await expect(page.getByRole("progressbar", { name: "Sending IMG_1.jpg" })).toHaveJSProperty("value", 1);
  await check(page, "photos-lobby-sending");
  await button(page, "Remove IMG_1.jpg").click();
  const withdrawal = page.waitForResponse("**/commands");
  release();
  await withdrawal;
  await expect(button(page, "Play with 1 photo")).toBeVisible();
  expect((await anna.room()).you.photos).toEqual(before);
});

test("a surprise is drawn from a large selection, and shown before anything is sent", async ({ party }) => {
  const anna = await party.host("Anna", "photos");
  const { page } = anna;
  await botBrings(await party.bot("Ben", anna.code), await snapshots(page, 1));
  await page.getByLabel("Surprise me").setInputFiles(await snapshots(page, 40, 120, 160));
  const drawn = page.getByRole("dialog").getByRole("img");
  const names = (): Promise<string> =>
    drawn.evaluateAll((images) => images.map((image) => image.getAttribute("alt")).join());
  await expect(drawn).toHaveCount(10);
  const first = await names();
  await button(page, "Draw again").click();
  await expect(drawn).toHaveCount(10);
  expect(await names()).not.toBe(first);
  await check(page, "photos-surprise");
  await expect(button(page, "Send 10 photos")).toBeInViewport();
  expect((await anna.room()).you.photos).toEqual([]);
  await button(page, "Send 10 photos").click();
  await button(page, "Play with 10 photos").click();
  await expect(button(page, "Let owners score nothing")).toBeVisible();
  await check(page, "photos-lobby-uneven");
  await button(page, "Let owners score nothing").click();
  await openMore(page);
  await expect(page.getByRole("switch", { name: "Owners score too" })).not.toBeChecked();
});

test("the owner tells the story, and photos are withdrawn and hidden, on phones and the TV", async ({ party }) => {
  const anna = await party.host("Anna", "photos", { story: true, seconds: 300 });
  const ben = await party.phone("Ben", anna.code);
  const [dana, tv] = [await party.phone("Dana", anna.code, "watcher"), await party.tv(anna.code)];
  await check(tv, "photos-lobby-tv");
  for (const player of [anna, ben]) await botBrings(player, await snapshots(tv, 2, 900, 1200));
  await anna.send({ type: "start" });
  const owner = await ownerAmong([anna, ben]);
  const other = owner === anna ? ben : anna;
  const { name } = owner.session.player;

  await button(other.page, name).click();
  await expect(tv.getByText("1 of 2 have picked")).toBeVisible();
  await other.page.reload();
  await expect(button(other.page, name)).toHaveAttribute("aria-pressed", "true");
  await expect(tv.getByRole("timer")).toBeVisible();
  for (const [screen, page] of Object.entries({ phone: other.page, spectator: dana.page, tv })) {
    await expect(roundPhoto(page)).toBeVisible();
    await check(page, `photos-guessing-${screen}`);
  }

  await button(owner.page, name).click();
  await expect(title(tv)).toHaveText(`It’s from ${name}!`);
  await expect(other.page.getByText("Right! +1 point")).toBeVisible();
  await expect(button(other.page, "Next photo")).toHaveCount(0);
  await check(owner.page, "photos-reveal-owner");
  await check(tv, "photos-reveal-tv");
  await button(owner.page, "Show the photo again").click();
  await expect(title(tv)).toHaveText(`${name} tells the story`);
  await check(tv, "photos-story-tv");

  await button(owner.page, "My photos").click();
  await check(owner.page, "photos-mine");
  await owner.page
    .getByRole("dialog")
    .getByRole("button", { name: /up now/ })
    .click();
  await expect(title(tv)).toHaveText("This photo has been taken out");
  await anna.send({ type: "pause" });
  await expect(roundPhoto(dana.page)).toHaveCount(0);
  await button(owner.page, "Close").click();
  await check(other.page, "photos-void");
  await check(tv, "photos-void-tv");
  await anna.send({ type: "resume" });

  await button(anna.page, "Hide photo").click();
  await button(anna.page.getByRole("dialog"), "Hide photo").click();
  await expect(tv.getByText("Round 3 of 4")).toBeVisible();
  expect((await anna.room()).members.every(({ score }) => score === 0)).toBe(true);
});

test("a phone folds the picks of twelve players, and unfolds them all", async ({ party }) => {
  const anna = await party.host("Anna", "photos", { rounds: 1 });
  const bots = await Promise.all(Array.from({ length: 11 }, (_, index) => party.bot(`Guest ${index}`, anna.code)));
  const players = [anna, ...bots];
  const files = await snapshots(anna.page, 12, 320, 240);
  await Promise.all(players.map((player) => botBrings(player, files.splice(0, 1))));
  await anna.send({ type: "start" });
  await Promise.all(players.map((player) => player.act({ type: "pick", seat: 1 })));
  await button(anna.page, "Show all picks").click();
  await expect(anna.page.locator(".photo-pile .chip")).toHaveCount(12);
});

test("fifty players fit on a phone and on the TV", async ({ party }) => {
  const anna = await party.host("Anna", "photos", { rounds: 3 });
  const tv = await party.tv(anna.code);
  const names = Array.from({ length: 49 }, (_, index) =>
    index % 3 ? `Guest ${index}` : `Wolfeschlegelsteinhausenberg ${index}`,
  );
  const bots = await Promise.all(names.map((name) => party.bot(name, anna.code)));
  const files = await snapshots(tv, 50, 320, 240);
  await Promise.all(bots.slice(20).map((player) => botBrings(player, files.splice(0, 1))));
  await expect(tv.getByText(/^Still to upload: .* and 19 more$/)).toBeVisible();
  await check(tv, "photos-crowd-lobby-tv");
  await anna.page.locator(".members").scrollIntoViewIfNeeded();
  await check(anna.page, "photos-crowd-lobby");
  await Promise.all([anna, ...bots.slice(0, 20)].map((player) => botBrings(player, files.splice(0, 1))));
  await anna.send({ type: "start" });
  await Promise.all(bots.map((bot, index) => bot.act({ type: "pick", seat: index < 20 ? 1 : index })));
  await expect(tv.getByText("49 of 50 have picked")).toBeVisible();
  await check(anna.page, "photos-crowd-guessing");
  await check(tv, "photos-crowd-guessing-tv");
  await button(anna.page, "Guest 47").click();
  await expect(tv.getByRole("heading", { name: "Scores" })).toBeVisible();
  await check(anna.page, "photos-crowd-reveal");
  await check(tv, "photos-crowd-reveal-tv");
  // A hall is told how many picked whom, and not who they were.
  await expect(anna.page.locator(".photo-pile .chip")).toHaveCount(0);
  await expect(anna.page.locator(".photo-votes")).toContainText(/2[01]/);
  await anna.act({ type: "next" });
  const seat = (await (await ownerAmong([anna, ...bots])).room()).you.seat;
  await Promise.all([anna, ...bots].map((player) => player.act({ type: "pick", seat })));
  for (let phase = 0; phase < 3; phase++) await anna.send({ type: "skip" });
  await expect(tv.getByText("Dark horse")).toBeVisible();
  await check(tv, "photos-crowd-final-tv");
  await check(anna.page, "photos-crowd-final");
  await expect(anna.page.locator(".finale")).toContainText(/\d\d more/);
  expect(await finalScores(anna.page).count()).toBeLessThanOrEqual(13);
});

test("a game can be played by keyboard alone, and its result is announced", async ({ party }) => {
  const anna = await party.host("Anna", "photos", { rounds: 1 });
  const ben = await party.bot("Ben", anna.code);
  const { page } = anna;
  const files = await snapshots(page, 1);
  await botBrings(ben, await snapshots(page, 1));
  const chooser = page.waitForEvent("filechooser");
  await pressByKeyboard(page.getByLabel("Add photos"));
  await (await chooser).setFiles(files);
  await pressByKeyboard(button(page, "Play with 1 photo"));
  await pressByKeyboard(exactly(page, "Start"));
  await expect(title(page)).toHaveText("Whose photo is this?");
  await expect(title(page)).toBeFocused();
  const owner = await ownerAmong([anna, ben]);
  await pressByKeyboard(button(page, owner.session.player.name));
  await ben.act({ type: "pick", seat: owner === anna ? 1 : 0 });
  await expect(page.locator("[aria-live]", { hasText: "A point for Anna." })).toBeAttached();
  await pressByKeyboard(button(page, "Final scores"));
  await expect(title(page)).toHaveText("You win!");
  await expect(title(page)).toBeFocused();
  await check(page, "photos-final-two");
  await tabTo(page.getByLabel("Add photos"));
});

test("someone without photos can step aside, and back in", async ({ party }) => {
  const anna = await party.hostBot("Anna", "photos");
  const ben = await party.phone("Ben", anna.code);
  await check(ben.page, "photos-step-aside");
  await button(ben.page, /Just watch/).click();
  await expect.poll(async () => (await anna.room()).lobby?.lineup).toEqual([anna.id]);
  await button(ben.page, "Play along").click();
  await expect.poll(async () => (await anna.room()).lobby?.lineup).toEqual([anna.id, ben.id]);
});

test("the lobby does not say that everybody has uploaded while it leaves somebody out", async ({ party }) => {
  const anna = await party.hostBot("Anna", "photos");
  const ben = await party.bot("Ben", anna.code);
  const page = await party.device();
  const files = await snapshots(page, 2);
  await Promise.all([anna, ben].map((bot, index) => botBrings(bot, files.slice(index, index + 1))));
  // Going away takes a minute, so the member who has gone without uploading is added on the way to the page.
  await page.routeWebSocket(/socket$/, (socket) =>
    socket.connectToServer().onMessage((text) => {
      const message = JSON.parse(String(text));
      const members = message.view?.members;
      members?.push({ ...members[1], id: "cem", name: "Cem", away: true, uploaded: false });
      socket.send(JSON.stringify(message));
    }),
  );
  await party.open(anna, page);
  await expect(page.getByText("The game can start, but without 1 player")).toBeVisible();
  await expect(page.getByText("Everybody has uploaded.")).toHaveCount(0);
});
