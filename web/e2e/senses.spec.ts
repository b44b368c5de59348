import { readdirSync } from "node:fs";
import { devices, type Page } from "@playwright/test";
import { button, expect, openMenu, SIZES, test, title } from "./harness";

const GAMES = readdirSync(new URL("../src/games", import.meta.url)).filter((name) => !name.includes("."));
const GROUNDS = ["paper", "surface", "accent-soft"];
/** Each colour of text, with the grounds that it lies on. */
const PAIRS = {
  ink: [...GROUNDS, "sunken", "good-soft", "bad-soft"],
  muted: [...GROUNDS, "sunken"],
  "accent-text": GROUNDS,
  "on-accent": ["accent"],
  good: [...GROUNDS, "good-soft"],
  bad: [...GROUNDS, "bad-soft"],
};

function token(page: Page, game: string, name: string): Promise<string> {
  return page.locator("html").evaluate(
    (html, { game, name }) => {
      html.dataset.game = game;
      return getComputedStyle(html).getPropertyValue(`--${name}`);
    },
    { game, name },
  );
}

function luminance(hex: string): number {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5]
    .map((at) => Number.parseInt(hex.slice(at, at + 2), 16) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

// axe cannot judge text that lies on a gradient, as most of it does here.
test("every game has an accent of its own, and text keeps a contrast of 4.5 in light and dark", async ({ party }) => {
  const page = await party.device();
  // The home page is dark on any device.
  await page.goto("./#/account");
  await expect(title(page)).toBeVisible();
  const accents = await Promise.all(GAMES.map((game) => token(page, game, "accent")));
  expect(new Set(accents).size).toBe(GAMES.length);
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    for (const game of [...GAMES, "none"]) {
      expect(luminance(await token(page, game, "paper")) > 0.5).toBe(colorScheme === "light");
      const names = [...new Set(Object.entries(PAIRS).flat(2))];
      const light = new Map<string, number>();
      for (const name of names) light.set(name, luminance(await token(page, game, name)) + 0.05);
      for (const [text, grounds] of Object.entries(PAIRS)) {
        for (const ground of grounds) {
          const ratio = (light.get(text) ?? 0) / (light.get(ground) ?? 0);
          expect
            .soft(Math.max(ratio, 1 / ratio), `${game}, ${colorScheme}: ${text} on ${ground}`)
            .toBeGreaterThanOrEqual(4.5);
        }
      }
    }
  }
});

test("the TV makes a sound when somebody joins, until it is muted", async ({ party }) => {
  const { code } = await party.hostBot("Anna", "bluff");
  const tv = await party.tv(code);
  // Without music, every note is an effect's.
  await tv.evaluate(() => localStorage.setItem("parlour.volumes", '{"music":0}'));
  await tv.reload();
  const notes = await tv.evaluateHandle(() => {
    const played: number[] = [];
    OscillatorNode.prototype.start = function () {
      played.push(this.frequency.value);
    };
    OscillatorNode.prototype.stop = () => {};
    return played;
  });
  const heard = () => notes.evaluate((played) => played.length);
  const arrive = async (name: string) => {
    await party.bot(name, code);
    await expect(tv.locator("[aria-live]", { hasText: `${name} is here.` })).toBeAttached();
  };
  const loaded = tv.waitForEvent("requestfinished", (request) => request.url().endsWith("/sound.js"));
  await tv.locator("main").click();
  await expect(tv.getByText("Click or press OK once")).toBeHidden();
  await loaded;
  await arrive("Ben");
  const before = await heard();
  expect(before).toBeGreaterThan(0);
  await button(tv, "Sound").click();
  await arrive("Cem");
  expect(await heard()).toBe(before);
});

test("an untouched TV holds a wake lock, and takes it again after it was hidden", async ({ party }) => {
  const { code } = await party.hostBot("Anna", "bluff");
  const tv = await party.device();
  await tv.addInitScript(() => {
    let requests = 0;
    navigator.wakeLock.request = async () => {
      document.body.dataset.locks = String(++requests);
      // As a browser leaves it once the page has been hidden.
      return { released: true, release() {} } as WakeLockSentinel;
    };
  });
  await tv.goto(`./#/tv/${code}`);
  await expect(tv.locator("body")).toHaveAttribute("data-locks", "1");
  await tv.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await expect(tv.locator("body")).toHaveAttribute("data-locks", "2");
});

test("under forced colours a switch and a choice still show their state", async ({ party }) => {
  const page = await party.device({ forcedColors: "active" });
  await party.open(await party.hostBot("Anna", "bluff"), page);
  const [chosen, other] = [page.locator(".game-picker .chosen"), page.locator(".game-picker label").last()];
  await expect(chosen).not.toHaveCSS("outline-style", "none");
  await expect(other).toHaveCSS("outline-style", "none");
  const filter = (await openMenu(page)).getByRole("switch", { name: "Word filter" });
  const picture = async (on: boolean): Promise<Buffer> => {
    await expect(filter).toBeChecked({ checked: on });
    return filter.screenshot();
  };
  const off = await picture(false);
  await filter.click();
  await filter.blur();
  expect((await picture(true)).equals(off)).toBe(false);
});

test("the TV makes its AudioContext inside a click, as Safari demands, and asks for one until then", async ({
  party,
}) => {
  const { code } = await party.hostBot("Anna", "bluff");
  const tv = await party.device({ viewport: SIZES.tv });
  await tv.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        document.body.dataset.madeIn ??= window.event?.type ?? "no event";
      }
    };
  });
  await tv.goto(`./#/tv/${code}`);
  const hint = tv.getByText("Click or press OK once");
  await expect(hint).toBeVisible();
  await party.bot("Ben", code);
  await expect(tv.locator("[aria-live]", { hasText: "Ben is here." })).toBeAttached();
  await tv.locator("main").click();
  await expect(tv.locator("body")).toHaveAttribute("data-made-in", "click");
  await expect(hint).toBeHidden();
});

test("an iPhone plays the stay-awake video only where it can be mixed with music", async ({ party, server }) => {
  for (const mixes of [true, false]) {
    const baseURL = `http://parlour.test:${server.port}`;
    const page = await party.device({ baseURL, hasTouch: true, userAgent: devices["iPhone 13"].userAgent });
    await page.addInitScript((mixes) => {
      const audioSession = mixes ? { type: "auto" } : undefined;
      Object.defineProperty(navigator, "audioSession", { value: audioSession });
      HTMLMediaElement.prototype.play = async () => {
        document.body.dataset.played ??= audioSession?.type ?? "alone";
      };
    }, mixes);
    await party.open(await party.hostBot("Anna", "bluff"), page);
    await page.getByRole("radio", { name: "War" }).click();
    await expect(title(page)).toHaveText("War");
    await expect.poll(() => page.locator("body").getAttribute("data-played")).toBe(mixes ? "ambient" : null);
  }
});
