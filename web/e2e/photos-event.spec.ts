import type { View } from "../src/wire/photos";
import { button, check, expect, openMore, test, title } from "./harness";
import { botBrings, bring, ownerAmong, roundPhoto, size, snapshots } from "./photos/steps";

const WIDE = "W".repeat(32);

/** A debug server on a busy machine may ask a whole hall that calls at once to try again, which bots do not. */
async function inBatches<T, R>(items: T[], call: (item: T, index: number) => Promise<R>): Promise<R[]> {
  const results: R[] = [];
  for (let first = 0; first < items.length; first += 10) {
    results.push(
      ...(await Promise.all(items.slice(first, first + 10).map((item, index) => call(item, first + index)))),
    );
  }
  return results;
}

test("photos are collected early and vetted, a guest only guesses, and ending early keeps the scores", async ({
  party,
}) => {
  const anna = await party.host("Anna", "photos", { guessers: true, daysAhead: 3, vetting: true, hostPace: true });
  const [ben, vetter] = [await party.phone("Ben", anna.code), await party.phone(WIDE, anna.code, "watcher")];
  const wide = await party.bot(`${WIDE.slice(1)}M`, anna.code);
  await anna.send({ type: "vetter", player: vetter.id });
  await expect(ben.page.getByText(/WWW.* sees your photos before the game/)).toBeVisible();
  await expect(ben.page.getByText("No photo is kept for more than 4 days")).toBeVisible();
  await check(ben.page, "photos-event-upload");
  await button(ben.page, "No photos? Just guess").click();
  await expect(ben.page.getByRole("heading", { name: "You play without photos" })).toBeVisible();
  await bring(anna.page, 1);
  await botBrings(wide, await snapshots(ben.page, 1));

  await expect(vetter.page.getByRole("img", { name: "The photo to vet" })).toBeVisible();
  await check(vetter.page, "photos-event-vetting");
  for (const left of [1, 0]) {
    await button(vetter.page, "Allow").click();
    await expect.poll(async () => (await vetter.room()).you.vetting?.length).toBe(left);
  }
  await expect(ben.page.getByText("Everybody is ready. There are photos for 2 rounds")).toBeVisible();

  await button(anna.page, "Change").click();
  await anna.page.getByLabel("Add photos").setInputFiles(await snapshots(anna.page, 1));
  await expect(anna.page.getByText("Not in the game until you confirm: 1 new photo")).toBeVisible();
  await anna.page.reload();
  await button(anna.page, "Play with 2 photos").click();
  await button(vetter.page, "Keep out").click();
  await expect(anna.page.getByText("Kept out at the vetting: 1 photo")).toBeVisible();
  await openMore(anna.page);
  await anna.page.getByText("At an event").scrollIntoViewIfNeeded();
  await check(anna.page, "photos-event-options");

  await anna.send({ type: "start" });
  const owner = await ownerAmong([anna, wide]);
  const { seat } = (await owner.room()).you;
  await button(ben.page, owner.session.player.name).click();
  await check(ben.page, "photos-event-guessing");
  await anna.act({ type: "pick", seat: 2 - (seat ?? 0) });
  await wide.act({ type: "pick", seat: 1 });
  await expect(ben.page.getByText("The host moves on.")).toBeVisible();
  await expect(button(ben.page, "Next photo")).toHaveCount(0);
  await check(ben.page, "photos-event-reveal");
  await button(anna.page, "Next photo").click();
  await expect(ben.page.getByText("Round 2 of 2")).toBeVisible();
  await anna.send({ type: "stop" });
  await expect(title(ben.page)).toHaveText("You win!");
});

test("250 players and an audience pick among six names, on phones and the TV", async ({ party }) => {
  test.slow();
  const host = await party.hostBot("Anna", "photos", { guessers: true, rounds: 3 });
  const { code } = host;
  const [ben, tv] = [await party.bot("Ben", code), await party.tv(code)];
  const names = Array.from({ length: 248 }, (_, index) => (index % 3 ? `Guest ${index}` : `${WIDE.slice(4)} ${index}`));
  const bots = await inBatches(names, (name) => party.bot(name, code));
  const files = await snapshots(tv, 8, 1600, 1200);
  await inBatches([host, ben, ...bots], (bot, index) => botBrings(bot, index > 1 ? files.splice(0, 1) : []));
  await host.send({ type: "settings", admitAudience: true });
  const [dana, emil] = [await party.bot("Dana", code, "audience"), await party.bot("Emil", code, "audience")];
  const [phone, audience] = [(await party.open(ben)).page, (await party.open(dana)).page];
  await check(phone, "photos-hall-lobby");
  await host.send({ type: "start" });

  const owner = await ownerAmong(bots.slice(0, 8));
  const { seat } = (await owner.room()).you;
  const { players } = await host.view<View>();
  await inBatches([host, ...bots], (bot, index) =>
    bot.act({ type: "pick", seat: index % 2 ? seat : players[index % 6] }),
  );
  await emil.act({ type: "pick", seat: players.find((other) => other !== seat) });
  await button(audience, owner.session.player.name).click();
  await expect(tv.getByText("249 of 250 have picked")).toBeVisible();
  await expect(tv.getByRole("list", { name: "Names" }).getByRole("listitem")).toHaveCount(6);
  await expect
    .poll(() => Promise.all([phone, tv].map(async (page) => (await size(roundPhoto(page)))[0])))
    .toEqual([480, 1600]);
  for (const [screen, page] of Object.entries({ phone, audience, tv }))
    await check(page, `photos-hall-guessing-${screen}`);

  await phone.locator(".photo-candidates button").filter({ hasNotText: owner.session.player.name }).first().click();
  await expect(audience.getByText("You have 1 point: place 1 of 2 in the audience.")).toBeVisible();
  await expect(tv.locator(".photo-votes .right td").last()).toHaveText("1");
  await expect(phone.locator(".ranking .mine")).toContainText("Ben");
  for (const [screen, page] of Object.entries({ phone, audience, tv }))
    await check(page, `photos-hall-reveal-${screen}`);
});
