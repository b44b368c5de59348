import type { View } from "../../src/wire/bluff";
import { button, check, expect, pressByKeyboard, tabTo, test } from "../harness";
import { asked, choose, truthAmong, UNTIMED, write } from "./steps";

const MARKUP = "<img src=x onerror=alert(1)>";

test("three phones and a TV play a whole game through a killed server, then another", async ({ party, server }) => {
  const anna = await party.host("Anna", "bluff", { ...UNTIMED, rounds: 2 });
  const ben = await party.phone("Ben", anna.code);
  const cem = await party.phone("Cem", anna.code);
  const tv = await party.tv(anna.code);
  const all = (name: string) => Promise.all([anna, ben, cem].map(({ page }) => button(page, name).click()));
  await check(anna.page, "bluff-lobby");
  await anna.page.getByRole("button", { name: "Start" }).click();

  await write(anna.page, "a rubber tapir.");
  const first = await asked(anna);
  await expect(tv.getByRole("heading", { level: 1 })).toContainText(first.question.split("___")[0]?.trim() ?? "");
  await ben.page.getByLabel("Your lie").fill("Wet so");
  await server.restart();
  await ben.page.reload();
  await expect(ben.page.getByLabel("Your lie")).toHaveValue("Wet so");
  await expect(anna.page.getByText("a rubber tapir.")).toBeVisible();
  await check(ben.page, "bluff-writing");
  await check(anna.page, "bluff-handed-in");
  await check(tv, "bluff-writing-tv");
  await write(ben.page, "Wet spats");
  await write(cem.page, MARKUP);

  const truth = await truthAmong(anna, ["rubber tapir", "wet spats", MARKUP]);
  await expect(tv.getByText(MARKUP)).toBeVisible();
  await button(ben.page, truth).click();
  await button(ben.page, "RUBBER TAPIR").click();
  await expect(ben.page.getByRole("button", { pressed: true })).toHaveText("RUBBER TAPIR");
  await check(ben.page, "bluff-choosing");
  await check(tv, "bluff-choosing-tv");
  await button(anna.page, truth).click();
  await button(cem.page, MARKUP.toUpperCase()).click();

  await expect(tv.getByText(first.explanation)).toBeVisible();
  await expect(anna.page.getByText("Truth found +3 · Others fooled +1")).toBeVisible();
  await expect(cem.page.getByText("Own lie picked −1")).toBeVisible();
  await button(anna.page, /^Like WET SPATS/).click();
  await expect(tv.getByRole("img", { name: "1 like" })).toBeVisible();
  await expect(tv.getByRole("listitem").filter({ hasText: "RUBBER TAPIR" })).toContainText(
    /Made up by.*Anna.*Fooled.*Ben/,
  );
  await expect(tv.locator("img[src=x]")).toHaveCount(0);
  await check(anna.page, "bluff-reveal");
  await check(tv, "bluff-reveal-tv");
  await all("Next");
  await expect(tv.locator(".ranking li")).toHaveText([/Anna.*4$/, /Ben.*0$/, /Cem.*−1$/]);
  await check(ben.page, "bluff-ranking");
  await check(tv, "bluff-ranking-tv");
  await all("Next question");

  await write(anna.page, "Toast on a plank");
  await write(ben.page, (await asked(anna)).answer);
  await expect(ben.page.getByRole("main").getByText("Oops, that is the truth!").first()).toBeVisible();
  await check(ben.page, "bluff-wrote-truth");
  await button(cem.page, "Hand it in").click();
  await check(cem.page, "bluff-empty");
  await button(cem.page, "Keep thinking").click();
  expect((await cem.view<View>()).answer).toBeNull();
  await button(cem.page, "Hand it in").click();
  await button(cem.page, "Hand in nothing").click();
  await expect(tv.getByText("Too few different lies")).toBeVisible();
  await check(tv, "bluff-void-tv");
  await all("Next");
  for (const page of [anna.page, tv]) {
    await expect(page.getByRole("heading", { name: "Who has won?" })).toBeVisible();
    await expect(page.locator(".ranking")).toHaveCount(0);
  }
  await check(tv, "bluff-last-ranking-tv");
  await all("To the podium");

  await expect(tv.locator(".podium > li")).toHaveText([/Anna.*4 points/, /Ben.*−1 point/, /Cem.*−2 points/]);
  await expect(tv.locator("section", { hasText: "Best liar" }).last()).toContainText("Ben");
  await check(anna.page, "bluff-finished");
  await check(tv, "bluff-finished-tv");
  await anna.page.getByRole("button", { name: /again|rematch/i }).click();
  await expect(ben.page.getByLabel("Your lie")).toHaveValue("");
  expect((await ben.room()).members.map(({ score }) => score).slice(0, 3)).toEqual([0, 0, 0]);
  expect((await asked(ben)).question).not.toBe(first.question);
});

test("a game can be played by keyboard alone", async ({ party }) => {
  const anna = await party.host("Anna", "bluff", { ...UNTIMED, rounds: 1 });
  const ben = await party.bot("Ben", anna.code);
  const { page } = anna;
  await pressByKeyboard(button(page, "Start"));
  await expect(page.getByLabel("Your lie")).toBeVisible();
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  await page.keyboard.type("Wet spats\n");
  await ben.act({ type: "write", text: "Rubber tapir" });

  const truth = await truthAmong(ben, ["wet spats", "rubber tapir"]);
  const options = page.locator("button.bluff-option");
  await tabTo(options.first());
  for (let at = (await options.allTextContents()).indexOf(truth); at > 0; at--) await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Space");
  await choose(ben, "WET SPATS");
  await pressByKeyboard(button(page, /^Like RUBBER TAPIR/));
  for (const name of ["Next", "To the podium"]) {
    await pressByKeyboard(button(page, name));
    await ben.act({ type: "next" });
  }
  await expect(page.locator(".podium > li").first()).toHaveText(/Anna.*4 points/);
  expect((await ben.view<View>()).bestLiars).toEqual([1]);
  await check(page, "bluff-two-finished");
});
