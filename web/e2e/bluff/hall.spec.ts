import type { Page } from "@playwright/test";
import type { View } from "../../src/wire/bluff";
import { type Bot, button, check, expect, test } from "../harness";
import { asked, UNTIMED, write } from "./steps";

const THINGS = ["Wet spats", "Rubber tapir", "A very small trombone", "Quiche", "Angry librarians"];
/** The other screens look as they do at a small table. */
const CHECKED = ["writing-audience", "choosing-tv", "reveal-tv", "reveal-phone", "reveal-audience", "ranking-phone"];

test("60 play on short ballots, and the audience guesses along", async ({ party }) => {
  test.slow();
  const host = await party.hostBot("Host", "bluff", { ...UNTIMED, rounds: 2 });
  const guests = async (count: number, name: string, role?: "audience"): Promise<Bot[]> => {
    const joined: Bot[] = [];
    while (joined.length < count) joined.push(await party.bot(`${name} ${joined.length}`, host.code, role));
    return joined;
  };
  const [fans, tv] = [await guests(8, "Fan", "audience"), await party.tv(host.code)];
  const fan = await party.phone("Fan", host.code, "audience");
  const anna = await party.phone("Anna", host.code);
  const bots = [host, ...(await guests(58, "Guest"))];
  const look = async (
    name: string,
    texts: [onPhone: string | RegExp, onTv: string | RegExp, inAudience: string | RegExp],
  ) => {
    const pages: [Page, string][] = [
      [anna.page, "phone"],
      [tv, "tv"],
      [fan.page, "audience"],
    ];
    for (const [index, [page, screen]] of pages.entries()) {
      await expect(page.getByText(texts[index] ?? "").first()).toBeVisible();
      // The host moves last, and would no longer be waited for after a silent minute.
      await brief(host);
      if (CHECKED.includes(`${name}-${screen}`)) await check(page, `bluff-hall-${name}-${screen}`);
    }
  };
  const brief = async (bot: Bot): Promise<View> =>
    (await bot.call<{ game: View }>("GET", `api/rooms/${host.code}?view=brief`)).game;
  const play = (bot: Bot, action: object): Promise<unknown> =>
    bot.call("POST", `api/rooms/${host.code}/commands?view=brief`, { type: "act", action });

  await host.send({ type: "start" });
  const { decoys } = await asked(host);
  for (const [index, bot] of bots.slice(1).entries()) {
    await play(bot, { type: "write", text: `${THINGS[index % 5]} ${index}` });
  }
  await write(anna.page, "Marmalade fezzes");
  await look("writing", ["59 of 60 done", "59 of 60 done", "You get to guess"]);

  await play(host, { type: "write", text: "" });
  await look("choosing", ["Which one is the truth?", "Find the truth on your phone!", "Which one is the truth?"]);
  for (const { page } of [anna, fan]) await expect(page.locator("button.bluff-option")).toHaveCount(7);
  await expect(tv.locator(".bluff-option")).toHaveCount(0);
  const isLie = (text: string): boolean =>
    [...THINGS, "Marmalade fezzes"].some((thing) => text.includes(thing.replace(/^A /, "").toUpperCase())) ||
    decoys.some((decoy) => decoy.toUpperCase().includes(text));
  const { options } = await brief(fan);
  await button(fan.page, options.find(({ text }) => !isLie(text))?.text ?? "").click();
  await expect(fan.page.getByText("Picked!")).toBeVisible();
  await Promise.all(fans.map((bot, index) => play(bot, { type: "choose", option: options[index % 4]?.id })));
  await button(
    anna.page,
    (await brief(anna)).options.find(({ text }) => / \d+$/.test(text) && isLie(text))?.text ?? "",
  ).click();
  for (const [index, bot] of [...bots.slice(1), host].entries()) {
    await play(bot, { type: "choose", option: (await brief(bot)).options[index % 7]?.id });
  }

  await look("reveal", ["MARMALADE FEZZES", "The audience: 9 votes", "3 points"]);
  await expect(tv.locator(".bluff-lies li")).toHaveCount(5);
  const like = anna.page.locator(".bluff-like").first();
  await like.click();
  await expect(like).toHaveAttribute("aria-pressed", "true");
  await host.send({ type: "skip" });
  await look("ranking", [/Place \d+/, "After round 1", "Place 1 in an audience of 9"]);
  // Nobody writes in the last round, which is void.
  for (let phase = 0; phase < 3; phase++) await host.send({ type: "skip" });
  await look("suspense", ["Who has won?", "Who has won?", "Who has won?"]);
  for (const page of [anna.page, tv, fan.page]) await expect(page.getByRole("main")).not.toContainText(/Place \d/);
  await host.send({ type: "skip" });
  await look("finished", ["Best liar", "Best liar", "Best liar"]);
});
