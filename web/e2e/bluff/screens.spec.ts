import type { View } from "../../src/wire/bluff";
import { button, check, expect, joinAs, openMore, test } from "../harness";
import { asked, choose, truthAmong, UNTIMED, write } from "./steps";

test("the reveal shows who fell for each lie before the truth, and the host can hide one", async ({ party }) => {
  const anna = await party.hostBot("Anna", "bluff", UNTIMED);
  const ben = await party.bot("Ben", anna.code);
  const cem = await party.bot("Cem", anna.code);
  const { page } = await party.open(anna, await party.device({ reducedMotion: "no-preference" }));
  const tv = await party.tv(anna.code, { reducedMotion: "no-preference" });
  await anna.send({ type: "start" });
  const lies = ["Rubber tapir", "Wet spats", "Something rude"];
  for (const [seat, bot] of [anna, ben, cem].entries()) await bot.act({ type: "write", text: lies[seat] });
  await expect(tv.getByText("SOMETHING RUDE")).toBeVisible();
  await button(page, "Hide an answer").click();
  await check(page, "bluff-hide");
  await page.getByRole("dialog").getByRole("button", { name: "SOMETHING RUDE" }).click();
  await expect(tv.getByText("Hidden by the host")).toBeVisible();
  await expect(tv.getByText("SOMETHING RUDE")).toHaveCount(0);

  const { explanation } = await asked(anna);
  await choose(anna, await truthAmong(anna, [...lies, ""]));
  await choose(ben, "RUBBER TAPIR");
  // The show runs on the page's timers, which from here on move only when told to.
  for (const screen of [page, tv]) {
    await screen.clock.install({ time: 0 });
    await screen.clock.pauseAt(3_600_000);
  }
  await choose(cem, "RUBBER TAPIR");
  for (const [screen, name] of [
    [page, "bluff-show"],
    [tv, "bluff-show-tv"],
  ] as const) {
    const stage = screen.locator(".bluff-spotlight.exposed");
    await expect(async () => {
      await screen.clock.runFor(500);
      expect(await stage.allTextContents()).toEqual([expect.stringMatching(/RUBBER TAPIR.*Ben.*Cem.*Anna\+2/)]);
    }).toPass({ intervals: [10] });
    await expect(screen.getByText(explanation)).toHaveCount(0);
    await anna.send({ type: "pause" });
    await screen.clock.resume();
    await check(screen, name);
    await anna.send({ type: "resume" });
    await expect(screen.getByText(explanation)).toBeVisible();
  }
});

test("time running out brings a warning, and a skip hands in nothing that was only typed and costs nothing", async ({
  party,
}) => {
  const anna = await party.hostBot("Anna", "bluff", { ...UNTIMED, writeSeconds: 60, houseLies: true });
  await party.bot("Ben", anna.code);
  const page = await party.device();
  await page.clock.install();
  await party.open(anna, page);
  await anna.send({ type: "start" });
  await page.getByLabel("Your lie").fill("Wet spats");
  await page.clock.fastForward(46_000);
  await expect(page.getByRole("alert").filter({ hasText: "Time is running out" })).toBeVisible();
  await check(page, "bluff-hurry");
  await anna.send({ type: "skip" });
  await expect(page.locator("button.bluff-option")).toHaveCount(4);
  await expect(page.getByText("Too late!")).toHaveCount(0);
  await expect(page.getByText("WET SPATS")).toHaveCount(0);
});

test("50 players fit on the TV and on the phones of a spectator and a player", async ({ party }) => {
  const host = await party.hostBot("Anna", "bluff", { ...UNTIMED, rounds: 2, pack: "de" });
  const bots = [host];
  for (let seat = 1; seat < 50; seat++) bots.push(await party.bot(`Maximiliane ${seat}`, host.code));
  const watcher = await party.phone("Zoë", host.code, "watcher");
  const tv = await party.tv(host.code);
  const look = async (name: string, text: string | RegExp) => {
    for (const [page, suffix] of [
      [watcher.page, ""],
      [tv, "-tv"],
    ] as const) {
      // A player who is silent for a minute is no longer waited for.
      await Promise.all(bots.map((bot) => bot.room()));
      await expect(page.getByText(text).first()).toBeVisible();
      await check(page, `bluff-crowd-${name}${suffix}`);
    }
  };
  await host.send({ type: "start" });
  const lie = (seat: number) =>
    seat === 7 ? "Donaudampfschiff".repeat(7) : `${["Nasse Socken", "Käse", "Gummielch"][seat % 3]} ${seat}`;
  await Promise.all(bots.slice(1).map((bot, seat) => bot.act({ type: "write", text: lie(seat) })));
  await look("writing", /49 of 50 done|Waiting for Anna/);
  await host.act({ type: "write", text: "" });
  await look("choosing", "KÄSE 1");
  const { page } = await party.open(host);
  await check(page, "bluff-crowd-choosing-player");
  const { options } = await host.view<View>();
  await Promise.all(bots.map((bot, seat) => bot.act({ type: "choose", option: options[seat % 9]?.id })));
  await look("reveal", "The truth");
  await check(page, "bluff-crowd-reveal-player");
  await host.send({ type: "skip" });
  await look("ranking", "40 more");
  // Nobody writes in the last round, which is void.
  for (let phase = 0; phase < 4; phase++) await host.send({ type: "skip" });
  await look("finished", "Final ranking");
});

test("two players get house lies, and a latecomer watches, then plays with 0 points", async ({ party }) => {
  const anna = await party.host("Anna", "bluff", UNTIMED);
  const ben = await party.bot("Ben", anna.code);
  const tv = await party.tv(anna.code);
  await openMore(anna.page);
  await anna.page.getByRole("switch", { name: "House lies" }).click();
  await expect.poll(async () => (await anna.room()).lobby?.options).toMatchObject({ houseLies: true });
  await check(tv, "bluff-lobby-tv");
  await button(anna.page, "Start").click();
  await write(anna.page, "Wet spats");
  const late = await party.device();
  await late.goto(`./#${await tv.locator(".tv-ticket .display").innerText()}`);
  await joinAs(late, "Cem");
  await expect(late.getByText(/next round/)).toBeVisible();
  await expect(late.getByLabel("Your lie")).toHaveCount(0);
  await check(late, "bluff-latecomer");

  // One distinct lie would make the round void without the house.
  await ben.act({ type: "write", text: "wet spats!" });
  await expect(anna.page.locator("button.bluff-option")).toHaveCount(4);
  await check(tv, "bluff-two-choosing-tv");
  const decoys = (await asked(anna)).decoys.map((decoy) => decoy.toUpperCase());
  const { options } = await ben.view<View>();
  const decoy = options.find(({ text }) => decoys.some((written) => written.includes(text)))?.text ?? "";
  await button(anna.page, decoy).click();
  await choose(ben, decoy);
  await expect(tv.getByRole("listitem").filter({ hasText: decoy })).toContainText(/house.*Anna.*Ben/);
  await check(tv, "bluff-two-reveal-tv");
  await check(anna.page, "bluff-two-reveal");
  for (const name of ["Next", "Next question"]) {
    await button(anna.page, name).click();
    await ben.act({ type: "next" });
  }
  await expect(late.getByLabel("Your lie")).toBeVisible();
  expect((await ben.room()).table?.seats.map(({ score }) => score)).toEqual([0, 0, 0]);
});
