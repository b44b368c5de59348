import { expect, type Locator, type Page } from "@playwright/test";

export function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole("button", { name, exact: true });
}

export function title(page: Page): Locator {
  return page.getByRole("heading", { level: 1 });
}

/** Fills in the form that a join link leads to. */
export async function joinAs(page: Page, name: string): Promise<void> {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join").click();
}

export async function openMenu(page: Page): Promise<Locator> {
  await button(page, "Menu").click();
  return page.getByRole("dialog");
}

/** Unfolds the options, teams and lineup in a host's lobby, in any language, unless they are unfolded. */
export async function openMore(page: Page): Promise<void> {
  const toggle = page.locator(".lobby-toggle");
  if ((await toggle.getAttribute("aria-expanded")) === "false") await toggle.click();
  await expect(page.locator(".lobby-more")).toBeVisible();
}

export async function tabTo(target: Locator): Promise<void> {
  await expect(target).toBeEnabled();
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) break;
    await target.page().keyboard.press("Tab");
  }
  await expect(target).toBeFocused();
}

export async function pressByKeyboard(target: Locator): Promise<void> {
  await tabTo(target);
  await target.page().keyboard.press("Enter");
}

/** A new screen takes no taps at first. A locator's `click` waits by itself; `page.mouse` does not. */
export async function untilTapsCount(page: Page): Promise<void> {
  await page.waitForFunction(() => !document.documentElement.classList.contains("tap-guard"));
}
