import type { Page } from "@playwright/test";
import type { RoomView } from "../src/wire/room";
import type { View } from "../src/wire/war";
import { expect, SIZES, test } from "./harness";
import { playwrightScreen } from "./screens/screen";
import { KINDS, Visit } from "./screens/visit";

const PHONES = [
  { name: "sideways", viewport: { width: 667, height: 320 }, textSize: 16 },
  // As wide as the screens that are laid out for a laptop.
  { name: "sideways-wide", viewport: { width: 844, height: 340 }, textSize: 16 },
  { name: "large-text", viewport: SIZES.phone, textSize: 32 },
];
const ROUTES = [
  "",
  "account",
  "account/privacy",
  "packs",
  "scores/war",
  "scores/games",
  ...KINDS.map((kind) => `play/${kind}`),
];

test.use({ flags: ["--no-rate-limits"] });

for (const { name, viewport, textSize } of PHONES) {
  const onPhone = test.extend<{ phone: Page; visit: Visit }>({
    launchOptions: ({ launchOptions }, use) =>
      use({ ...launchOptions, args: [...(launchOptions.args ?? []), `--blink-settings=defaultFontSize=${textSize}`] }),
    phone: async ({ party }, use) => {
      // German has the longest words.
      const page = await party.device({ viewport, locale: "de" });
      await use(page);
      await expect(page.locator("html")).toHaveCSS("font-size", `${textSize}px`);
    },
    visit: ({ phone, party, server }, use) => use(new Visit(playwrightScreen(phone), party, `${server.url}/`, name)),
  });

  for (const kind of KINDS) {
    onPhone(`${name}: nothing of ${kind} is clipped, covered or out of reach`, ({ visit }) => visit.asPlayer(kind));
  }

  onPhone(
    `${name}: nor of the host's lobby, its dialogs and the other pages`,
    async ({ party, phone: page, visit }) => {
      await party.open(await party.hostBot("Maximiliane", "bluff"), page);
      await visit.until(".presets");
      await visit.look("host-lobby");
      await visit.tap([".lobby-toggle"]);
      await visit.until(".options *");
      await visit.look("host-lobby-more");
      for (const opener of [".room-code", ".room-top .bar > .button:last-child"]) {
        await visit.tap([opener]);
        await visit.until("dialog");
        await visit.look(opener === ".room-code" ? "invitation" : "menu");
        await visit.tap([".dialog-title button"]);
      }
      // War's leaderboard needs a game between saved players.
      const [anna, ben] = [await party.savedBot("Annabella"), await party.savedBot("Maximiliane")];
      anna.code = ben.code = (
        await anna.call<RoomView>("POST", "api/rooms", { game: "war", options: { rounds: 15 } })
      ).code;
      await ben.send({ type: "join" });
      for (let room = await anna.send({ type: "start" }); room.stage === "playing"; ) {
        room = await ((room.game as View).turn === 0 ? anna : ben).act({ type: "lay" });
      }
      for (const route of ROUTES) {
        await visit.go(`/${route}`);
        await page.locator(".spinner").first().waitFor({ state: "detached" });
        await visit.look(route.replace("/", "-") || "home");
      }
    },
  );
}
