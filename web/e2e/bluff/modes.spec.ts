import type { View } from "../../src/wire/bluff";
import { button, check, expect, test } from "../harness";
import { asked, choose, UNTIMED } from "./steps";

test("About us asks each player for the truth, and then the others about them by name", async ({ party }) => {
  const anna = await party.host("Anna", "bluff", { ...UNTIMED, rounds: 4 });
  const [ben, cem] = [await party.bot("Ben", anna.code), await party.bot("Cem", anna.code)];
  const [{ page }, tv] = [anna, await party.tv(anna.code)];
  await button(page, "About us").click();
  await expect(page.getByText("Some get more turns")).toBeVisible();
  await check(page, "bluff-about-lobby");
  await button(page, "Play 3 rounds").click();
  await expect(tv.getByText("Everybody gets 1 turn")).toBeVisible();
  await anna.send({ type: "start" });

  const prompt = async (): Promise<string | undefined> => (await anna.view<View>()).prompts?.[0]?.prompt;
  const disliked = await prompt();
  await button(page, "Another question").click();
  await expect.poll(prompt).not.toBe(disliked);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText((await prompt()) ?? "");
  await page.getByLabel("Your true answer").fill("<b>Zeppelins</b>");
  await check(page, "bluff-about-answering");
  await ben.act({ type: "tell", text: "Wet spats" });
  await check(tv, "bluff-about-answering-tv");
  await button(page, "Hand it in").click();
  await expect(page.getByRole("main").getByText("Don’t tell anyone!")).toBeVisible();
  await cem.act({ type: "tell", text: "Rubber tapir" });

  while ((await anna.view<View>()).about?.subject !== 0) await anna.send({ type: "skip" });
  await expect(tv.getByRole("heading", { level: 1 })).toContainText("Anna");
  await expect(page.getByText("This round is about you")).toBeVisible();
  await expect(page.getByLabel("Your lie")).toHaveCount(0);
  await check(page, "bluff-about-own-round");
  await ben.act({ type: "write", text: "Marmalade fezzes" });
  await cem.act({ type: "write", text: "Angry librarians" });
  await expect(page.getByText("MARMALADE FEZZES")).toBeVisible();
  await expect(page.locator("button.bluff-option")).toHaveCount(0);
  const truth = (await ben.view<View>()).options.find(({ text }) => text.includes("ZEPPELINS"))?.text ?? "";
  for (const bot of [ben, cem]) await choose(bot, truth);
  await expect(page.getByText(/Friends who know you\s\+2/)).toBeVisible();
  await expect(tv.getByText("<b>Zeppelins</b>", { exact: true })).toBeVisible();
  await check(tv, "bluff-about-reveal-tv");
});

test("a player picks the category of the big final, and takes a ready-made lie", async ({ party }) => {
  const options = { ...UNTIMED, rounds: 1, categories: true, bigFinal: true, lieForMe: true, autoHouseLies: true };
  const anna = await party.host("Anna", "bluff", options);
  const ben = await party.bot("Ben", anna.code);
  const [{ page }, tv] = [anna, await party.tv(anna.code)];
  await anna.send({ type: "start" });
  await expect(tv.getByRole("heading", { name: "Anna picks the category" })).toBeVisible();
  await check(tv, "bluff-categories-tv");
  await check(page, "bluff-categories");
  const category = (await ben.view<View>()).picking?.categories[2] ?? "";
  await button(page, category).click();
  await expect(tv.locator(".bluff-tags")).toContainText(category);
  await expect(tv.getByText("Big final: gains count double")).toBeVisible();

  await check(page, "bluff-final-writing");
  await button(page, "Lie for me").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await check(page, "bluff-lie-for-me");
  const lie = (await anna.view<View>()).suggestions?.[1] ?? "";
  expect((await asked(anna)).decoys).toContain(lie);
  await page.getByRole("dialog").getByRole("button", { name: lie, exact: true }).click();
  await expect(page.getByText("Handed in.").first()).toBeVisible();
  expect((await anna.view<View>()).answer).toEqual({ text: lie, fault: null });
  await ben.act({ type: "write", text: "Wet spats" });
  await expect(page.locator("button.bluff-option")).toHaveCount(4);
  await button(page, "WET SPATS").click();
  await expect(page.getByText("Picked!")).toBeVisible();
  await anna.send({ type: "skip" });
  expect((await ben.view<View>()).reveal?.gains[1]?.forFooling).toBe(2);
  await check(tv, "bluff-final-reveal-tv");
});
