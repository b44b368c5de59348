import type { Page } from "@playwright/test";
import type { View } from "../src/wire/war";
import {
  type Bot,
  button,
  check,
  expect,
  openMore,
  type Party,
  type Phone,
  pressByKeyboard,
  test,
  title,
} from "./harness";

const story = (page: Page) => page.locator(".war-story");
const faces = (page: Page) => page.locator(".war-row:not(.swept) .war-face");

async function duel(party: Party, options = {}): Promise<[Phone, Phone]> {
  const anna = await party.host("Anna", "war", options);
  const ben = await party.phone("Ben", anna.code);
  await button(anna.page, "Start").click();
  await expect(title(ben.page)).toHaveText(/^Round 1/);
  return [anna, ben];
}

async function layUntil(players: [Bot, Bot], done: (view: View) => unknown): Promise<View> {
  let view = await players[0].view<View>();
  while (!done(view)) {
    const next = players[view.turn ?? 0] as Bot;
    view = (await (view.turn === null ? next.send({ type: "start" }) : next.act({ type: "lay" }))).game as View;
  }
  return view;
}

async function autoPlay(page: Page, pace: string): Promise<void> {
  await button(page, "Auto").click();
  await button(page, pace).click();
}

async function save(page: Page, name: string): Promise<void> {
  await button(page, "Save").click();
  await page.getByLabel("Name of the saved game").fill(name);
  await check(page, "war-save");
  await page.keyboard.press("Enter");
  await expect(page.getByText(`Saved as “${name}”`)).toBeVisible();
}

async function askForPlayer(page: Page, seat: number, name: string): Promise<void> {
  await button(page.getByRole("group", { name: `Player ${seat}` }), "Create new player").click();
  await page.getByRole("dialog").getByRole("textbox").fill(name);
}

async function createPlayer(page: Page, seat: number, name: string): Promise<void> {
  await askForPlayer(page, seat, name);
  await button(page, "Save").click();
  await expect(page.getByRole("dialog", { name: `${name} is saved` })).toBeVisible();
  await page.keyboard.press("Escape");
}

test("friends play on their own phones, with a TV", async ({ party }) => {
  const [anna, ben] = await duel(party);
  const tv = await party.tv(anna.code);
  const [leader, second] = (await anna.view<View>()).turn === 0 ? [anna, ben] : [ben, anna];
  await expect(button(second.page, /^Waiting for/)).toBeDisabled();
  await check(second.page, "war-dealt");
  await button(leader.page, "Lay a card").click();
  await expect(faces(tv)).toHaveCount(1);
  await expect(story(second.page)).toContainText("Your turn");
  await button(second.page, "Lay a card").press("Enter");
  await expect(faces(tv)).toHaveCount(2);
  const { last, players } = await anna.view<View>();
  await expect(story(tv)).toContainText(last ? `${["Anna", "Ben"][last.winner]} takes 2 cards` : "War!");
  await expect(anna.page.locator(".war-count")).toHaveText([`${players[1].pile}`, `${players[0].pile}`]);
  await expect(second.page.locator(".actions .primary"), "the keyboard keeps its place").toBeFocused();
  await check(anna.page, "war-round");
  await check(tv, "war-round-tv");

  await autoPlay(anna.page, "Straight to the end");
  await expect(button(anna.page, "Stop auto play")).toBeVisible();
  expect((await ben.view<View>()).players[1].pace, "only her own seat").toBeNull();
  await autoPlay(ben.page, "Straight to the end");
  await expect(title(tv)).toHaveText(/wins!/);
  const winner = (await anna.view<View>()).ending?.winner === 0 ? anna : ben;
  await expect(title(winner.page)).toHaveText("You win!");
  await expect(title(tv)).toHaveText(`${winner.session.player.name} wins!`);
  await expect(tv.getByRole("img", { name: /Round 0: Anna 26, Ben 26\..*(52, Ben 0| 0, Ben 52)\.$/ })).toBeVisible();
  await check(winner.page, "war-ending");
  await check(tv, "war-ending-tv");
});

test("a game against a cheating computer plays itself, stops, and is ended early", async ({ party }) => {
  const page = await party.device();
  await page.goto("./#/play/war");
  await page.getByRole("radio", { name: "The computer" }).check();
  await page.getByLabel("Your name").fill("Anna");
  await button(page, "Create game").click();
  await openMore(page);
  await page.getByRole("group", { name: "Who cheats?" }).getByRole("radio", { name: "Computer" }).check();
  await expect(page.locator(".war-match")).toContainText("cheats");
  await check(page, "war-lobby");
  await button(page, "Start").click();
  await expect(page.locator(".war-seat", { hasText: "Computer" })).toContainText("cheats");
  await button(page, "Lay a card").click();
  await expect(faces(page).first()).toBeVisible();

  await autoPlay(page, "Fast");
  await expect(title(page)).toHaveText(/Round ([3-9]|\d\d)/);
  await button(page, "Stop auto play").click();
  await expect(button(page, /^Lay /)).toBeEnabled();
  await button(page, "End").click();
  await button(page, "Keep playing").click();
  await button(page, "End").click();
  await button(page, "End the game").click();
  await expect(title(page)).toHaveText("Called off");
  await expect(page.getByText("This game counts for nobody.")).toBeVisible();
  await check(page, "war-called-off");
});

test("two saved players share a screen, and the winner leads the board", async ({ party }) => {
  const page = await party.device();
  await page.goto("./#/play/war");
  await page.getByRole("radio", { name: "Two on this screen" }).check();
  await createPlayer(page, 1, "Anna");
  await askForPlayer(page, 2, "anna");
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText("name");
  await button(page, "Cancel").click();
  await expect(button(page, "Create game")).toBeDisabled();
  await createPlayer(page, 2, "Ben");
  await check(page, "war-landing");
  await button(page, "Create game").click();
  await expect(button(page, "Start")).toBeVisible();
  await expect(page.getByRole("radio", { name: "Ben" })).toBeChecked();
  await check(page, "war-lobby-together");
  await button(page, "Start").click();

  const lay = button(page, /^(Anna|Ben): Lay a card$/);
  const first = await lay.innerText();
  await lay.click();
  await expect(lay).not.toHaveText(first);
  await page.reload();
  await lay.click();
  await expect(faces(page)).toHaveCount(2);

  await save(page, "Rainy day");
  await page.goto("./#/scores/games");
  await button(page, "Continue: Rainy day").click();
  await expect(button(page, /^(Anna|Ben): Lay/), "the second player is seated again").toBeEnabled();
  await autoPlay(page, "Straight to the end");
  await expect(title(page)).toHaveText(/^(Anna|Ben) wins!$/);
  const order = (await title(page).innerText()).startsWith("Anna") ? ["Anna", "Ben"] : ["Ben", "Anna"];
  await page.getByRole("link", { name: "Leaderboard" }).click();
  await expect(page.getByRole("row").getByRole("link")).toContainText(order);

  await page.goBack();
  const anna = await party.adopt(page);
  const room = await anna.room();
  expect(room.members).toHaveLength(2);
  await button(page, /another game/i).click();
  await page.getByRole("radio", { name: "Whose Photo" }).check();
  const host = room.members.find(({ host }) => host)?.name;
  await expect(page.locator(".members li"), "the second player holds up no other game").toHaveText([
    new RegExp(`${host}`),
  ]);
});

test("a game saved in mid-war goes on after the server was killed", async ({ party, server }) => {
  const [anna, ben] = await duel(party);
  const tv = await party.tv(anna.code);
  const { turn } = await layUntil([anna, ben], ({ phase }) => phase === "war");
  const [leader, second] = turn === 0 ? [anna, ben] : [ben, anna];
  await button(leader.page, "Lay four cards").click();
  await expect(tv.locator(".war-row:not(.swept) .war-card")).toHaveCount(6);
  await expect(faces(tv), "three lie face down").toHaveCount(3);
  await check(second.page, "war-war");
  await check(tv, "war-war-tv");
  const before = await anna.view<View>();
  await save(anna.page, "Sunday");
  await expect(button(anna.page, "Load: Sunday")).toBeVisible();
  await check(anna.page, "war-lobby-saved");

  await server.restart();
  await ben.page.goto("./#/scores/games");
  await button(ben.page, "Continue: Sunday").click();
  await expect(ben.page.getByText("Waiting for Anna to join")).toBeVisible();
  await expect(ben.page.getByText("leaving costs nothing")).toBeVisible();
  await check(ben.page, "war-loaded");
  await anna.page.goto("./#/scores/games");
  await expect(anna.page.getByRole("listitem")).toHaveText([/Sunday.*Waits for you in room/]);
  await anna.page.goto("./#/");
  const invitation = button(anna.page, /^Sunday Waits for you in room/);
  await expect(invitation).toBeVisible();
  await check(anna.page, "war-home-waiting");
  await invitation.click();
  await expect(story(anna.page)).toContainText("6 cards at stake");
  anna.code = new URL(anna.page.url()).hash.slice(1);
  await expect.poll(() => anna.view()).toEqual(before);
  await button(second.page, "Lay four cards").click();
  // The war is won, or ties again.
  const progress = ({ rounds, wars }: View) => rounds + wars;
  await expect.poll(async () => progress(await anna.view())).toBeGreaterThan(progress(before));
});

test("ending early against a friend is a loss unless both agree", async ({ party }) => {
  const [anna, ben] = await duel(party);
  await button(anna.page, "End").click();
  await check(anna.page, "war-end");
  await button(anna.page, "Ask to call it off").click();
  await expect(button(anna.page, "Take back")).toBeVisible();
  await check(ben.page, "war-offer");
  await button(ben.page, "Agree").click();
  await expect(title(anna.page)).toHaveText("Called off");

  await button(anna.page, "Play again").click();
  await expect(title(ben.page)).toHaveText(/^Round 1/);
  await anna.send({ type: "pause" });
  await button(anna.page, "End").click();
  await button(anna.page, "Give up").click();
  await expect(title(ben.page)).toHaveText("You win!");
  await expect(ben.page.getByText("Anna gave up.")).toBeVisible();
  await expect(anna.page.getByText("You gave up.")).toBeVisible();
  await check(ben.page, "war-resigned");
});

test("a slow player is warned, and whoever has waited for two minutes may claim the win", async ({ party, server }) => {
  const [anna, ben] = await duel(party);
  const [slow, waiting] = (await anna.view<View>()).turn === 0 ? [anna, ben] : [ben, anna];
  await server.rig("$.table.game.war", "json_set(state -> '$.table.game.war', '$.warned', json('true'))");
  await expect(slow.page.getByRole("alert")).toContainText("Lay within 30 seconds");
  await check(slow.page, "war-warning");
  await expect(button(waiting.page, "Claim the win")).toBeHidden();
  await server.rig("$.table.game.war.overdue", "json('true')");
  await expect(button(waiting.page, "Claim the win")).toBeVisible();
  await expect(button(slow.page, "Claim the win")).toBeHidden();
  await check(waiting.page, "war-claim");
  await button(waiting.page, "Claim the win").click();
  await expect(title(waiting.page)).toHaveText("You win!");
  await expect(slow.page.getByText("You did not play in time.")).toBeVisible();
});

test("a war that ties again keeps every card in sight", async ({ party, server }) => {
  const anna = await party.hostBot("Anna", "war");
  const ben = await party.bot("Ben", anna.code);
  await anna.send({ type: "start" });
  const alike = [0, 1].map((side) => Array.from({ length: 26 }, (_, place) => 2 * place + side));
  await server.rig("$.table.game.war.piles", `json('${JSON.stringify(alike)}')`);
  await layUntil([anna, ben], ({ table }) => table.flat().length === 18);
  const { page } = await party.open(anna);
  for (const screen of [page, await party.tv(anna.code)]) {
    await expect(screen.locator(".war-row:not(.swept) .war-card")).toHaveCount(18);
    await check(screen, screen === page ? "war-double" : "war-double-tv");
  }
});

test("long names fit the lobby and the table, for a spectator and on the TV", async ({ party }) => {
  const anna = await party.hostBot("W".repeat(32), "war", { cheater: 1, rounds: 200 });
  const tv = await party.tv(anna.code);
  const { page } = await party.phone("Zoë", anna.code, "watcher");
  await expect(page.getByText("Free seat")).toBeVisible();
  await check(page, "war-lobby-watcher");
  const ben = await party.bot("Wolfgang Wiedemann", anna.code);
  await expect(tv.getByText("Wolfgang Wiedemann").first()).toBeVisible();
  await check(tv, "war-lobby-tv");
  await anna.send({ type: "start" });
  await layUntil([anna, ben], ({ last, table }) => last && table.flat().length === 0);
  for (const screen of [page, tv]) await expect(story(screen)).toContainText(/takes \d+ cards/);
  await check(page, "war-watcher");
  await check(tv, "war-long-names-tv");
  await ben.act({ type: "end" });
  await expect(title(page)).toContainText("wins!");
  await check(page, "war-long-names-ending");
});

test("court cards carry the letters of the language", async ({ party }) => {
  const anna = await party.hostBot("Anna", "war");
  const ben = await party.bot("Ben", anna.code);
  await anna.send({ type: "start" });
  const court = ({ table }: View) => table.flat().find((face) => face && face.rank > 10 && face.rank < 14)?.rank ?? 0;
  const rank = court(await layUntil([anna, ben], court));
  const { page } = await party.open(anna, await party.device({ locale: "nl-NL" }));
  await expect(
    faces(page)
      .filter({ hasText: "BVH".charAt(rank - 11) })
      .first(),
  ).toBeVisible();
});

test("a quick game is chosen and played out by keyboard alone", async ({ party }) => {
  const { page } = await party.host("Anna", "war", { opponent: "computer" });
  await pressByKeyboard(button(page, "More"));
  await pressByKeyboard(button(page, "Quick game: more"));
  await pressByKeyboard(button(page, "Start"));
  await expect(title(page)).toHaveText("Round 1 of 10");
  await pressByKeyboard(button(page, "Lay a card"));
  await expect(story(page)).toContainText(/takes? 2 cards|War!|Last round/);
  await pressByKeyboard(button(page, "Auto"));
  await check(page, "war-auto");
  await page.keyboard.press("Escape");
  await expect(button(page, "Auto")).toBeFocused();
  await page.keyboard.press("Enter");
  await pressByKeyboard(button(page, "Straight to the end"));
  await expect(title(page)).toHaveText(/^(You win|Computer wins)!$/);
  await expect(title(page)).toBeFocused();
  await check(page, "war-quick-ending");
});

test("the piles do not give a round away before its last card has turned", async ({ party }) => {
  const anna = await party.hostBot("Anna", "war");
  const ben = await party.bot("Ben", anna.code);
  await anna.send({ type: "start" });
  const { page } = await party.open(anna, await party.device({ reducedMotion: "no-preference" }));
  await expect(title(page)).toHaveText("Round 1");
  const piles = page.locator(".war-pile .sr-only");
  const seen = await title(page).evaluateHandle((heading) => {
    const counts: (string | null)[] = [];
    const note = () =>
      counts.push(...[...document.querySelectorAll(".war-pile .sr-only")].map((pile) => pile.textContent));
    new MutationObserver(note).observe(heading, { subtree: true, childList: true, characterData: true });
    return counts;
  });
  const { last, players } = await layUntil([anna, ben], ({ rounds }) => rounds === 1);
  await expect(piles).toHaveText([`${players[1].pile} cards`, `${players[0].pile} cards`]);
  const left = `${26 - (last?.table[0].length ?? 0)} cards`;
  expect(await seen.jsonValue(), "as the next round was named").toEqual([left, left]);
});

test("an offer to call the game off can be turned down", async ({ party }) => {
  const [anna, ben] = await duel(party);
  await anna.act({ type: "offer_end" });
  await expect(button(ben.page, "Agree")).toBeVisible();
  await button(ben.page, "Keep playing").click();
  await expect(button(ben.page, "Agree")).toBeHidden();
  expect((await ben.view<View>()).ending).toBeNull();
});

test("the lobby shows both players a saved game, and where the other has taken it up", async ({ party }) => {
  const [anna, ben] = await duel(party);
  const id = (await anna.room()).table?.id ?? "";
  await anna.send({ type: "save", name: "Sunday" });
  await expect(ben.page.locator("section", { hasText: "Saved games" })).toContainText(
    /Your game has been saved. Its name is “.?Sunday/,
  );
  ({ code: ben.code } = await ben.call<{ code: string }>("POST", "api/rooms", { game: "war" }));
  await ben.send({ type: "load", save: id });
  await expect(anna.page.getByText(`Goes on in room ${ben.code}`)).toBeVisible();
  await expect(button(anna.page, "Load: Sunday")).toBeHidden();
  await check(anna.page, "war-elsewhere");
  await button(anna.page, "Go there").click();
  await expect(title(anna.page)).toHaveText(/^Round 1/);
});

test("each opponent has its form on War's page", async ({ party }) => {
  const page = await party.device();
  await page.goto("./#/play/war");
  await expect(button(page, /Open/)).toBeVisible();
  await check(page, "war-landing-friend");
  await page.getByRole("radio", { name: "The computer" }).click();
  await expect(button(page, "Create game")).toBeVisible();
  await check(page, "war-landing-computer");
});

test("a guest under a saved player's name is shown as a guest", async ({ party }) => {
  const [anna] = [await party.savedBot("Anna"), await party.savedBot("Ben")];
  ({ code: anna.code } = await anna.call<{ code: string }>("POST", "api/rooms", { game: "war" }));
  await party.bot("Ben", anna.code);
  const { page } = await party.open(anna);
  const guests = page.locator(".war-rival, .war-seat").filter({ hasText: "Guest" });
  await expect(guests).toHaveText([/Ben/]);
  await anna.send({ type: "start" });
  await expect(title(page)).toHaveText("Round 1");
  await expect(guests).toHaveText([/Ben/]);
  await check(page, "war-guest");
});

test("the last card is shown on the table before the result and the rematch", async ({ party, server }) => {
  const anna = await party.hostBot("Anna", "war");
  const ben = await party.bot("Ben", anna.code);
  await anna.send({ type: "start" });
  await server.rig("$.table.game.war.piles", "json('[[0], [51]]')");
  const { page } = await party.open(anna, await party.device({ reducedMotion: "no-preference" }));
  await expect(title(page)).toHaveText("Round 1");
  const seen = await page.evaluateHandle(() => {
    const lines = new Set<string>();
    const note = () => lines.add(document.body.textContent.match(/takes 2 cards|Play again/g)?.join() ?? "");
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, attributes: true });
    return lines;
  });
  await layUntil([anna, ben], ({ ending }) => ending);
  await expect(page.getByText("You have no cards left.")).toBeVisible();
  await expect(button(page, "Play again")).toBeVisible();
  expect(await seen.evaluate((lines) => [...lines].filter(Boolean))).toEqual(["takes 2 cards", "Play again"]);
});
