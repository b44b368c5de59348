import type { Page } from "@playwright/test";
import type { View } from "../src/wire/battleship";
import { deploy, fire, follow, onLanding } from "./battleship/steps";
import { button, check, expect, test, title } from "./harness";

const duels = (page: Page) => page.getByRole("region", { name: "Your duels" });

/** Stands in for the browser's notifications and for a tab that is in the background. */
function recordNotifications(): void {
  class Recorded {
    static permission = "default";
    static async requestPermission(): Promise<string> {
      Recorded.permission = "granted";
      return "granted";
    }
    constructor(text: string) {
      if (Recorded.permission === "granted")
        document.body.dataset.notified = `${document.body.dataset.notified ?? ""}${text};`;
    }
    close(): void {}
  }
  Object.assign(window, { Notification: Recorded });
  document.hasFocus = () => false;
}

test("two people play over days, agree on a rematch, and challenge each other", async ({ party }) => {
  test.slow();
  const anna = await onLanding(party, "Anna");
  await anna.page.getByRole("radio", { name: "Duel" }).check();
  await anna.page.getByRole("radio", { name: "3 days" }).check();
  await check(anna.page, "days-options");
  await button(anna.page, "Open a room").click();
  await follow(anna);
  const device = await party.device();
  await device.addInitScript(recordNotifications);
  const ben = await party.open(await party.bot("Ben", anna.code), device);
  await anna.send({ type: "start" });

  await test.step("the tab and the home page say whose turn it is", async () => {
    await expect(ben.page.getByRole("timer")).toHaveText(/3 days left/);
    await expect(ben.page).toHaveTitle(/^\(1\) Your turn · /);
    await deploy(ben);
    await deploy(anna);
    if ((await ben.view<View>()).turn === 1) await fire(ben.page, "J10");
    await expect(ben.page).not.toHaveTitle(/Your turn/);
    await check(ben.page, "days-waiting");
    const tv = await party.tv(anna.code);
    await expect(tv.getByRole("timer")).toBeVisible();
    await check(tv, "days-tv");
    await tv.close();
    await button(ben.page, "Notify me").click();
    await ben.page.getByRole("link", { name: "To the home page" }).click();
    await expect(duels(ben.page).getByRole("button")).toHaveText([/Waiting for Anna.*(3 days|2 days, 23 hours) left/]);

    await fire(anna.page, "J10");
    await expect(ben.page).toHaveTitle("(1) Your turn · Parlour", { timeout: 15_000 });
    await expect(ben.page.locator("link[rel=icon]")).toHaveAttribute("href", "icon-waiting.svg");
    await expect(ben.page.locator("body")).toHaveAttribute("data-notified", "Your turn against Anna;");
    await check(ben.page, "days-home");
    await duels(ben.page)
      .getByRole("button", { name: /Your turn against Anna/ })
      .click();
    await expect(title(ben.page)).toHaveText("Your turn: fire!");
  });

  await test.step("the guest offers a rematch, and the host accepts", async () => {
    await ben.act({ type: "resign" });
    await expect(ben.page.locator("link[rel=icon]")).toHaveAttribute("href", "icon.svg");
    await button(ben.page, "Offer a rematch").click();
    await expect(anna.page.getByText("Ben offers a rematch")).toBeVisible();
    await check(anna.page, "rematch-offered");
    await button(anna.page, "Accept").click();
    await expect(title(ben.page)).toHaveText("Hide your fleet");
    await anna.act({ type: "resign" });
  });

  await test.step("a challenge waits on the other's home page", async () => {
    await anna.page.goto("./#/scores/games");
    await expect(anna.page.getByText("Lost against Ben")).toBeVisible();
    await check(anna.page, "days-my-games");
    await button(anna.page, "Challenge again: Ben").first().click();
    await expect(title(anna.page)).toHaveText("Waiting for Ben");
    await check(anna.page, "challenge-sent");
    await ben.page.goto("./#/");
    await expect(duels(ben.page)).toContainText(/Anna challenges you.*3 days a move/);
    await check(ben.page, "challenge-received");
    await button(ben.page, "Accept: Anna").click();
    for (const { page } of [anna, ben]) await expect(title(page)).toHaveText("Hide your fleet");
  });
});

test("in War a rematch and a challenge can be declined", async ({ party }) => {
  const anna = await party.host("Anna", "war");
  const ben = await party.phone("Ben", anna.code);
  await anna.send({ type: "start" });
  await ben.act({ type: "end" });
  await button(anna.page, "Offer a rematch").click();
  await check(ben.page, "rematch-war");
  await button(ben.page, "Decline").click();
  await expect(anna.page.getByText("Ben has declined a rematch.")).toBeVisible();
  await expect(button(anna.page, "Offer a rematch")).toBeHidden();

  await anna.page.goto("./#/scores/me");
  await button(anna.page, "Challenge again: Ben").click();
  await expect(title(anna.page)).toHaveText("Waiting for Ben");
  await ben.page.goto("./#/");
  await button(ben.page, "Decline: Anna").click();
  await expect(duels(ben.page)).toBeHidden();
  await expect(title(anna.page)).toHaveText("Your challenge was declined");
});
