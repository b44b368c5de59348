import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import type { View } from "../../src/wire/bluff";
import { type Bot, button, expect } from "../harness";

interface Question {
  question: string;
  answer: string;
  explanation: string;
  decoys: string[];
}

export const UNTIMED = { writeSeconds: 0, chooseSeconds: 0, resultSeconds: 0 };

export async function asked(bot: Bot): Promise<Question> {
  const { question, lang } = await bot.view<View>();
  const pack = JSON.parse(readFileSync(new URL(`../../../crates/parlour/packs/${lang}.json`, import.meta.url), "utf8"));
  return pack.questions.find((entry: Question) => entry.question === question);
}

export async function write(page: Page, lie: string): Promise<void> {
  await page.getByLabel("Your lie").fill(lie);
  await button(page, "Hand it in").click();
}

/** The option that is none of the lies. */
export async function truthAmong(bot: Bot, lies: string[]): Promise<string> {
  await expect.poll(async () => (await bot.view<View>()).phase).toBe("choosing");
  const others = (await bot.view<View>()).options.filter(({ text }) => !lies.some((lie) => lie.toUpperCase() === text));
  expect(others).toHaveLength(1);
  return others[0]?.text ?? "";
}

export async function choose(bot: Bot, text: string): Promise<void> {
  await bot.act({ type: "choose", option: (await bot.view<View>()).options.find((it) => it.text === text)?.id });
}
