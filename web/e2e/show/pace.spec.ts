import type { Page } from "@playwright/test";
import type { View } from "../../src/wire/bluff";
import type { Kind } from "../../src/wire/kind";
import { choose, truthAmong, UNTIMED } from "../bluff/steps";
import { type Bot, expect, type Party, test } from "../harness";
import { botBrings, snapshots } from "../photos/steps";

const LONGEST_STILL = 5000;
/** Of each screen that waits. */
const WATCHED = Number(process.env.WATCH_SECONDS ?? 6.5) * 1000;

/**
 * Runs in the page: samples the stage five times a second, and gives the longest time between two samples that were
 * alike throughout. Only words, and things that move by two pixels or fade, count: neither the clock nor a backdrop does.
 */
function longestStill(millis: number): Promise<number> {
  const look = (): string => {
    const stage = document.querySelector<HTMLElement>(".tv-stage");
    const parts = [...(stage?.querySelectorAll("h1, h2, p, li, img, .avatar, .name, .swell") ?? [])].map((part) => {
      const { x, y, width } = part.getBoundingClientRect();
      return [x / 2, y / 2, width / 2, 10 * Number(getComputedStyle(part).opacity)].map(Math.round);
    });
    return `${stage?.textContent}${parts}`;
  };
  const started = performance.now();
  let [last, since, longest] = [look(), started, 0];
  return new Promise((resolve) => {
    const sampler = setInterval(() => {
      const [now, seen] = [performance.now(), look()];
      if (seen !== last) [last, since] = [seen, now];
      longest = Math.max(longest, now - since);
      if (now - started < millis) return;
      clearInterval(sampler);
      resolve(Math.round(longest));
    }, 200);
  });
}

type Table = [Bot, Bot, Page];

async function table(party: Party, game: Kind, options: object): Promise<Table> {
  const anna = await party.hostBot("Anna", game, options);
  const ben = await party.bot("Ben", anna.code);
  const tv = await party.tv(anna.code, { reducedMotion: "no-preference", viewport: { width: 640, height: 360 } });
  // Five moving backdrops, drawn without a graphics card, would leave no time for the stage.
  await tv.locator(".backdrop").evaluateAll((all) => {
    for (const backdrop of all) backdrop.style.display = "none";
  });
  return [anna, ben, tv];
}

/** Whoever has been silent for a minute, as on a slow machine, is no longer waited for. */
async function start(anna: Bot, ben: Bot): Promise<void> {
  await ben.room();
  await anna.send({ type: "start" });
}

async function bluffRound(anna: Bot, ben: Bot): Promise<void> {
  await ben.room();
  await anna.act({ type: "write", text: "Wet spats" });
  await ben.act({ type: "write", text: "Rubber tapir" });
  await choose(anna, await truthAmong(anna, ["wet spats", "rubber tapir"]));
  await choose(ben, "WET SPATS");
}

test("no TV stands still for five seconds unless people think, and no last round shows a total", async ({ party }) => {
  const still: Record<string, number> = {};
  const watch = async (name: string, tv: Page, sign: string, millis = WATCHED) => {
    await expect(tv.locator(sign).first()).toBeAttached({ timeout: 60_000 });
    still[name] = await tv.evaluate(longestStill, millis);
  };
  const totals = (tv: Page) => tv.locator(".tv-stage :is(.ranking, .score)");

  const bluffShow = async ([anna, ben, tv]: Table) => {
    await start(anna, ben);
    const beats = await tv.evaluateHandle(() => {
      const seen: [string, number][] = [];
      new MutationObserver(() => {
        const beat = document.querySelector(".bluff-spotlight, .bluff-truth")?.className.split(" ").pop();
        if (beat && beat !== seen[seen.length - 1]?.[0]) seen.push([beat, performance.now()]);
      }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["class"] });
      return seen;
    });
    await bluffRound(anna, ben);
    await Promise.all([watch("Bluff's show", tv, ".bluff-spotlight", 15_000), tv.locator(".bluff-truth").waitFor()]);
    expect((await beats.jsonValue()).map(([beat]) => beat).join(" ")).toBe(
      "exposed wording believers exposed wording believers drumroll bluff-truth",
    );
    await watch("Bluff's truth", tv, ".bluff-truth");
  };
  const bluffRankings = async ([anna, ben, tv]: Table) => {
    await start(anna, ben);
    await bluffRound(anna, ben);
    await anna.send({ type: "skip" });
    await watch("Bluff's ranking", tv, ".tv-stage .ranking");
    await anna.send({ type: "skip" });
    await bluffRound(anna, ben);
    await anna.send({ type: "skip" });
    await watch("Bluff's last ranking", tv, ".suspense");
    expect((await anna.view<View>()).phase).toBe("ranking");
    await expect(totals(tv)).toHaveCount(0);
    await anna.send({ type: "skip" });
    await watch("podium", tv, ".podium");
  };
  const quiz = async ([anna, ben, tv]: Table) => {
    await start(anna, ben);
    await anna.send({ type: "skip" });
    await watch("Quiz's reveal", tv, ".quiz-option.right");
    await anna.send({ type: "skip" });
    await watch("Quiz's ranking", tv, ".tv-stage .ranking");
    await anna.send({ type: "skip" });
    await anna.send({ type: "skip" });
    await expect(tv.locator(".quiz-option.right")).toBeVisible();
    await expect(totals(tv)).toHaveCount(0);
    expect((await anna.send({ type: "skip" })).stage).toBe("results");
  };
  const photos = async ([anna, ben, tv]: Table) => {
    const cem = await party.bot("Cem", anna.code);
    for (const bot of [anna, ben, cem]) await botBrings(bot, await snapshots(tv, 1));
    await start(anna, ben);
    await anna.send({ type: "skip" });
    await watch("Whose Photo's reveal", tv, ".photo-scores");
    await anna.send({ type: "skip" });
    await anna.send({ type: "skip" });
    await watch("Whose Photo's last reveal", tv, "text=The scores stay secret");
    await expect(totals(tv)).toHaveCount(0);
    await anna.send({ type: "skip" });
    await watch("Whose Photo's podium", tv, "[data-stage=results]");
  };
  const duels = async ([anna, ben, tv]: Table) => {
    await watch("lobby", tv, "[data-stage=lobby]");
    for (const [game, options, type] of [
      ["war", { opponent: "friend" }, "end"],
      ["battleship", { mode: "duel" }, "resign"],
    ] as const) {
      await anna.send({ type: "configure", game, options });
      await start(anna, ben);
      await ben.act({ type });
      await watch(`end of ${game}`, tv, "[data-stage=results]");
      await anna.send({ type: "stop" });
    }
  };
  // The games are watched side by side, which takes no longer than one.
  const scripts = [
    [bluffShow, await table(party, "bluff", UNTIMED)],
    [bluffRankings, await table(party, "bluff", { ...UNTIMED, rounds: 2 })],
    [quiz, await table(party, "quiz", { rounds: 2, seconds: 0, pace: "host" })],
    [photos, await table(party, "photos", { rounds: 2 })],
    [duels, await table(party, "war", {})],
  ] as const;
  await Promise.all(scripts.map(([script, players]) => script(players)));
  console.log("The longest still times in ms:", JSON.stringify(still));
  expect(Object.entries(still).filter(([, millis]) => millis > LONGEST_STILL)).toEqual([]);
});
