import type { View } from "../src/wire/battleship";
import { hiddenFleet, makeLate, makeOverdue, openWater } from "./battleship/database";
import { deploy, duel, FLEET, fire, follow, mine, onLanding, square, theirs, volley } from "./battleship/steps";
import { button, check, expect, type Party, type Phone, test, title } from "./harness";

test.use({ flags: ["--no-rate-limits"] });

async function joinFromList(party: Party, name: string, offer: string): Promise<Phone> {
  const phone = await onLanding(party, name);
  const open = phone.page.getByRole("region", { name: "Open games" });
  await expect(open).toContainText(offer);
  await check(phone.page, "battleship-open-games");
  await open.getByRole("link", { name: "Join" }).click();
  await button(phone.page, "Join").click();
  await follow(phone);
  return phone;
}

test("two people take turns, while a spectator and the TV see no ship afloat", async ({ party }) => {
  const anna = await onLanding(party, "Anna");
  await anna.page.getByRole("radio", { name: "Duel" }).check();
  await button(anna.page, "Open a room").click();
  await follow(anna);
  const ben = await joinFromList(party, "Ben", "1 of 2 seats");
  const tv = await party.tv(anna.code);
  const cleo = await party.phone("Cleo", anna.code, "watcher");
  await check(tv, "battleship-lobby-tv");
  await check(anna.page, "battleship-room");
  await button(anna.page, "Start").click();
  await expect(title(ben.page)).toHaveText("Hide your fleet");
  await deploy(anna);
  await expect(title(anna.page)).toHaveText("Waiting for Ben…");
  await expect(square(theirs(anna.page), "A1")).toBeDisabled();
  await expect(title(tv)).toHaveText("The fleets are hiding…");
  await check(anna.page, "battleship-waiting");
  await check(tv, "battleship-hiding-tv");
  await deploy(ben);

  const [first, second] = (await anna.view<View>()).turn === 0 ? [anna, ben] : [ben, anna];
  const { name } = first.session.player;
  await expect(title(second.page)).toHaveText(`${name} takes aim…`);
  await expect(square(theirs(second.page), "A1")).toBeDisabled();
  await fire(first.page, "A1");
  await expect(mine(second.page)).toContainText("A1: Hit!");
  await expect(title(second.page)).toHaveText("Your turn: fire!");
  await fire(second.page, "J1");

  const targets = Object.values(FLEET).flat().slice(1);
  const trade = async (count: number) => {
    for (const [row, column] of targets.splice(0, count)) {
      await volley(first, [[row, column]]);
      await volley(second, [[row, column + 2]]);
    }
  };
  await trade(12);
  for (const watcher of [tv, cleo.page]) {
    await expect(watcher.getByText("3 of 5 sunk: Carrier, Battleship, Destroyer")).toBeVisible();
    await expect(watcher.locator(".water .hull")).toHaveCount(3);
  }
  await check(tv, "battleship-duel-tv");
  await check(cleo.page, "battleship-spectator");
  await trade(3);
  await volley(first, targets);
  await expect(title(first.page)).toHaveText("You won!");
  await expect(title(second.page)).toHaveText("You lost");
  await expect(title(tv)).toHaveText(`${name} wins!`);
  await expect(tv.locator(".water .hull")).toHaveCount(10);
  await check(tv, "battleship-duel-end-tv");
});

test("a slow player is warned, and then a forfeit may be claimed, also in a pause", async ({ party, server }) => {
  const [first, second] = await duel(party);
  const [{ page }, slow] = [first, (await party.open(second)).page];
  await fire(page, "A1");
  await makeLate(server);
  await expect(slow.getByRole("alert")).toContainText("Move within 30 seconds", { timeout: 40_000 });
  await check(slow, "battleship-warning");
  await expect(button(page, "Claim a forfeit")).toBeHidden();
  await makeOverdue(server);
  await expect(slow.getByRole("alert")).toContainText("Move now!");
  await ((await first.room()).you.host ? first : second).send({ type: "pause" });
  await expect(button(page, "Claim a forfeit")).toBeVisible();
  await check(page, "battleship-claim");
  await button(page, "Claim a forfeit").click();
  await expect(title(page)).toHaveText("You won!");
  await expect(page.getByText(`${second.session.player.name} ran out of time.`)).toBeVisible();
  await expect(slow.getByText("You ran out of time.")).toBeVisible();
});

test("a race starts when full, shows the rivals' counts, and ends once all are outpaced", async ({ party, server }) => {
  const anna = await onLanding(party, "Anna");
  await anna.page.getByRole("radio", { name: "Race" }).check();
  await button(anna.page, "Seats: more").click();
  await anna.page.getByRole("radio", { name: "Easy" }).check();
  await button(anna.page, "Open a room").click();
  await follow(anna);
  const ben = await joinFromList(party, "Ben", "1 of 3 seatsRace Easy");
  await expect(anna.page.getByText("Starts by itself when full: 2 of 3")).toBeVisible();
  const cleo = await party.bot("Cleo", anna.code);
  await expect(title(ben.page)).toHaveText("Hide your fleet");
  for (const racer of [anna, ben, cleo]) await deploy(racer);

  const rivals = anna.page.getByRole("list", { name: "Your rivals" }).getByRole("listitem");
  await volley(cleo, openWater(server, 2).slice(0, 18));
  await fire(ben.page, hiddenFleet(server, 1).flat()[0] ?? "");
  await expect(rivals).toHaveText(["Ben1 shot · 1 hit", "Cleo18 shots · 0 hits"]);
  await check(anna.page, "battleship-race");

  await volley(anna, hiddenFleet(server).flat());
  await expect(title(anna.page)).toHaveText("You beat your computer!");
  await expect(ben.page.getByText("To beat: Anna, with 17 shots.")).toBeVisible();
  await check(anna.page, "battleship-race-waiting");
  const misses = openWater(server, 1);
  await volley(ben, misses.splice(0, 16));
  await expect(mine(ben.page)).toContainText("fired 17");
  await square(theirs(ben.page), misses[0] ?? "").click();
  await expect(title(anna.page)).toHaveText("You win the race!");
  await expect(title(ben.page)).toHaveText("Anna wins the race!");
  await expect(ben.page.locator(".race-result .ranking .mine")).toContainText(/outpaced · \d+ hit/);
  await check(ben.page, "battleship-race-end");
});

test("sixteen racers fit a phone and the TV, and one who stalls can be claimed", async ({ party, server }) => {
  const anna = await party.hostBot("Anna", "battleship", { mode: "race", racers: 16, level: "easy" });
  const tv = await party.tv(anna.code);
  const others = [];
  for (let seat = 1; seat < 16; seat++) others.push(await party.bot(`Admiral Wellenritt ${seat}`, anna.code));
  for (const [seat, racer] of [anna, ...others].entries()) {
    await racer.act({ type: "place_randomly" });
    await racer.act({ type: "ready" });
    await volley(
      racer,
      hiddenFleet(server, seat)
        .flat()
        .slice(0, seat % 4),
    );
  }
  const { page } = await party.open(anna);
  for (const screen of [page, tv]) {
    const racers = screen.getByRole("list", { name: "The race" }).getByRole("listitem");
    await expect(racers).toContainText(Array.from({ length: 16 }, (_, seat) => `${seat % 4} shot`));
  }
  await check(page, "battleship-race-16");

  await volley(anna, hiddenFleet(server).flat());
  await expect(tv.getByText("To beat: Anna, with 17 shots.")).toBeVisible();
  await check(tv, "battleship-race-16-tv");
  await check((await party.phone("Zoë", anna.code, "watcher")).page, "battleship-race-16-spectator");
  for (const racer of others.slice(1)) await racer.act({ type: "resign" });
  await makeOverdue(server, 1);
  await button(page, "Claim a forfeit").click();
  await expect(title(tv)).toHaveText("Anna wins the race!");
  await check(tv, "battleship-race-end-tv");
  await check(page, "battleship-race-16-end");
});

test("a race that nobody finishes has no winner", async ({ party }) => {
  const anna = await party.hostBot("Maximiliane Wimmer", "battleship", { mode: "race", racers: 2, level: "hard" });
  const ben = await party.bot("W".repeat(32), anna.code);
  for (const racer of [anna, ben]) await deploy(racer);
  for (const racer of [anna, ben]) await racer.act({ type: "resign" });
  const { page } = await party.open(anna);
  await expect(title(page)).toHaveText("Nobody beat the computer");
  await expect(page.getByRole("list", { name: "The race" }).getByRole("listitem")).toHaveCount(2);
  await expect(page.locator(".ranking")).toHaveCount(0);
  await check(page, "battleship-race-lost");
  await check(await party.tv(anna.code), "battleship-race-lost-tv");
});

for (const racers of [2, 4, 9]) {
  test(`a race of ${racers} fits the TV`, async ({ party, server }) => {
    const anna = await party.hostBot("Anna", "battleship", { mode: "race", racers, level: "easy" });
    for (let seat = 1; seat < racers; seat++) await party.bot(`Admiral Wellenritt ${seat}`, anna.code);
    await deploy(anna);
    await volley(anna, hiddenFleet(server).flat());
    const tv = await party.tv(anna.code);
    await expect(tv.getByText("To beat: Anna, with 17 shots.")).toBeVisible();
    await check(tv, `battleship-race-${racers}-tv`);
  });
}

test("the widest name widens no screen of a duel or a race", async ({ party, server }) => {
  const wide = await party.hostBot("W".repeat(32), "battleship", { mode: "race", level: "easy" });
  const ben = await party.phone("Ben", wide.code);
  for (const racer of [wide, ben]) await deploy(racer);
  await volley(wide, hiddenFleet(server).flat());
  await expect(ben.page.getByText(/^To beat: W/)).toBeVisible();
  await check(ben.page, "battleship-wide-race");
  await ben.act({ type: "resign" });
  await expect(title(ben.page)).toContainText("wins the race!");
  await check(ben.page, "battleship-wide-race-end");

  await wide.send({ type: "configure", game: "battleship", options: { mode: "duel" } });
  await wide.send({ type: "start" });
  await deploy(ben);
  await expect(title(ben.page)).toContainText("Waiting for W");
  await check(ben.page, "battleship-wide-duel");
  await wide.act({ type: "resign" });
  await expect(ben.page.getByText(/W.? resigned/)).toBeVisible();
  await check(ben.page, "battleship-wide-duel-end");
});
