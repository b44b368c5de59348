import { readFileSync } from "node:fs";
import type { View } from "../src/wire/bluff";
import { choose, truthAmong, UNTIMED } from "./bluff/steps";
import { type Bot, button, check, expect, test, title } from "./harness";

const WIDE = "W".repeat(32);
const LIES = ["Wet spats", "Rubber tapir", "Old quiche"];

/** Anna finds the truth and fools Ben; the third falls for Ben's lie, and likes it. */
async function playBluff(players: [Bot, Bot, Bot]): Promise<void> {
  const [anna, ben, third] = players;
  await anna.send({ type: "start" });
  for (const [seat, player] of players.entries()) await player.act({ type: "write", text: LIES[seat] });
  await choose(anna, await truthAmong(anna, LIES));
  await choose(ben, "WET SPATS");
  await choose(third, "RUBBER TAPIR");
  const liked = (await third.view<View>()).options.find(({ text }) => text === "RUBBER TAPIR");
  await third.act({ type: "like", option: liked?.id });
  while ((await anna.room()).stage === "playing") await anna.send({ type: "skip" });
}

test("a room votes for the next game, ends its night with awards and a picture, and plays on", async ({
  party,
  server,
}) => {
  const anna = await party.host("Anna", "bluff", { ...UNTIMED, rounds: 1 });
  const plainHttp = await party.device({ baseURL: `http://parlour.test:${server.port}/` });
  const ben = await party.open(await party.bot("Ben", anna.code), plainHttp);
  const wide = await party.bot(WIDE, anna.code);
  const tv = await party.device({ viewport: { width: 1280, height: 720 }, reducedMotion: "no-preference" });
  await tv.clock.install();
  await tv.goto(`./#/tv/${anna.code}`);
  await playBluff([anna, ben, wide]);

  await test.step("the host starts the game with most votes by one tap", async () => {
    await button(ben.page, "Vote for the next game").click();
    await button(ben.page, "Quiz").click();
    await expect(button(ben.page, "Quiz 1 vote")).toHaveAttribute("aria-pressed", "true");
    await wide.send({ type: "vote", game: "war" });
    await expect(button(anna.page, "Play Quiz")).toBeVisible();
    await anna.send({ type: "vote", game: "war" });
    await expect(tv.locator(".vote-tally > span")).toHaveText([/War 2$/, /Quiz 1$/]);
    await check(tv, "vote-tv");
    await check(anna.page, "vote-host");
    await anna.page.evaluate(() => localStorage.setItem("parlour.openings", "true"));
    await button(anna.page, "Play War").click();
    await expect.poll(async () => (await anna.room()).table).toMatchObject({ game: "war", opening: true });
    await anna.send({ type: "skip" });
    await ben.act({ type: "end" });
  });

  await test.step("the TV stages the games and each award before it names the winner", async () => {
    await button(anna.page, "End the night").click();
    await tv.clock.pauseAt(await tv.evaluate(() => Date.now() + 5000));
    await button(anna.page.getByRole("dialog"), "End the night").click();
    const pass = async (millis: number): Promise<void> => {
      // A screen sets its timers only once it has been painted.
      await tv.clock.runFor(120);
      await tv.clock.fastForward(millis - 120);
    };
    const beats = [
      ["What a night!", /Bluff\s+Anna\s+War\s+Anna/],
      ["Trusting Soul", new RegExp(`record, shared.*Believed 1 lie\\s*${WIDE}`, "is")],
      ["Lie Detector", /record.*Found the truth once\s*Anna/is],
      ["Lie of the Night", /record.*Got 1 like for one lie\s*Ben/is],
    ] as const;
    for (const [index, [heading, text]] of beats.entries()) {
      await expect(title(tv)).toHaveText(heading);
      await expect(tv.locator(".night-laureate")).toBeHidden();
      await pass(2200);
      await expect(tv.getByRole("main")).toContainText(text, { useInnerText: true });
      await expect(tv.locator(".podium, .night")).toHaveCount(0);
      if (process.env.SNAPSHOTS)
        await tv.screenshot({ path: `${process.env.SNAPSHOTS}/finale-${index}-tv.png`, animations: "disabled" });
      await pass(3810);
    }
    await expect(title(tv)).toHaveText("And the night goes to…");
    await pass(3000);
    await tv.clock.resume();
    await expect(title(tv)).toHaveText("Anna wins the night!");
    await expect(tv.locator(".night-award")).toHaveCount(3);
    await check(tv, "finale-tv");
    await expect(async () => {
      await tv.clock.fastForward(8000);
      await expect(tv.getByRole("heading", { level: 2 })).toHaveText("Tonight’s games 2 of 2", { timeout: 500 });
    }).toPass();
  });

  await test.step("a phone shows its own award, and saves the picture", async () => {
    const { page } = ben;
    await expect(page.locator(".night-own")).toContainText("Lie of the Night");
    await check(page, "finale-phone");
    await page.evaluate(() => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.fillText = function (...call) {
        document.body.dataset.drawn += `|${call[0]}`;
        fillText.apply(this, call);
      };
    });
    await button(page, "Picture of the night").click();
    const saving = page.waitForEvent("download");
    await button(page, "Save the picture").click();
    const png = readFileSync(await (await saving).path());
    expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1080]);
    const drawn = await page.locator("body").getAttribute("data-drawn");
    expect(drawn).toContain("|Anna|6 points|Lie Detector · Found the truth once|2|Ben|2 points|Lie of the Night");
    if (process.env.SNAPSHOTS) await (await saving).saveAs(`${process.env.SNAPSHOTS}/finale-picture.png`);
  });

  await button(anna.page, "Play on").click();
  for (const page of [anna.page, ben.page, tv]) await expect(title(page)).toHaveText("War");
});
