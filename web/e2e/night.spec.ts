import type { Page } from "@playwright/test";
import type { View as Battle } from "../src/wire/battleship";
import type { View as War } from "../src/wire/war";
import { deploy, FLEET, fire, volley } from "./battleship/steps";
import { asked, choose, truthAmong, UNTIMED, write } from "./bluff/steps";
import { button, check, expect, joinAs, openMore, type Party, type Phone, test, title } from "./harness";
import { botBrings, bring, ownerAmong, roundPhoto, snapshots } from "./photos/steps";

test.use({ flags: ["--no-rate-limits"] });

/** Anna hosts in English, Bernd plays in German and in the dark, Carlijn in Dutch, and Dana only watches. */
interface Group {
  anna: Phone;
  bernd: Phone;
  carlijn: Phone;
  dana: Phone;
  tv: Page;
}

/** Emre has come too. */
type FullGroup = Group & { emre: Phone };

const nameOf = (phone: Phone): string => phone.session.player.name;

async function gather(party: Party): Promise<Group> {
  const anna = await party.host("Anna", "bluff", { ...UNTIMED, rounds: 2 });
  const { code } = anna;
  const german = await party.device({ locale: "de-DE", colorScheme: "dark" });
  const bernd = await party.open(await party.bot("Bernd", code), german);
  const carlijn = await party.open(await party.bot("Carlijn", code), await party.device({ locale: "nl-NL" }));
  return { anna, bernd, carlijn, dana: await party.phone("Dana", code, "watcher"), tv: await party.tv(code) };
}

async function expectSameAfterReload({ page }: Phone): Promise<void> {
  const before = await page.getByRole("main").innerText();
  await page.reload();
  await expect(page.getByRole("main")).toHaveText(before, { useInnerText: true });
}

async function expectNight({ bernd, tv }: Group, points: Record<string, number>): Promise<void> {
  for (const page of [bernd.page, tv]) {
    const read = () =>
      page
        .locator(".night li")
        .evaluateAll((rows) =>
          rows.map((row) => [".name", ".score"].map((part) => row.querySelector(part)?.textContent)),
        );
    await expect
      .poll(async () => Object.fromEntries((await read()).map(([name, score]) => [name, Number(score)])))
      .toEqual(points);
  }
}

async function pickNext({ anna, tv }: Group, game: string): Promise<void> {
  await anna.page.getByRole("radio", { name: game }).click();
  await expect(title(tv)).toHaveText(game);
}

async function seat({ anna, tv }: Group, pair: Phone[]): Promise<void> {
  await openMore(anna.page);
  const lineup = anna.page.locator("section", { hasText: "Who plays?" });
  for (const player of pair) {
    await button(lineup, nameOf(player)).click();
    await expect.poll(async () => (await anna.room()).lobby?.lineup[0]).toBe(player.id);
  }
  await expect(tv.locator(".seated .name")).toHaveText(pair.map(nameOf));
}

/** Ends Anna, Bernd, Carlijn, Emre. */
async function playBluff(party: Party, group: Group): Promise<FullGroup> {
  const { anna, bernd, carlijn, dana, tv } = group;
  await button(anna.page, "Start").click();
  await write(anna.page, "Rubber tapir");
  await bernd.page.getByLabel("Deine Lüge").fill("Nasse Socken");
  await button(bernd.page, "Abgeben").click();

  const late = await party.device();
  await late.goto(`./#${await tv.locator(".tv-ticket .display").innerText()}`);
  await joinAs(late, "Emre");
  await expect(late.getByText("You play from the next round on.")).toBeVisible();
  const emre = await party.adopt(late);

  await carlijn.page.getByLabel("Jouw leugen").fill("Oude kaas");
  await button(carlijn.page, "Inleveren").click();
  const truth = await truthAmong(anna, ["Rubber tapir", "Nasse Socken", "Oude kaas"]);
  await button(carlijn.page, "NASSE SOCKEN").click();
  await expect(carlijn.page.getByText("Gekozen!")).toBeVisible();
  await expectSameAfterReload(carlijn);
  await expect(dana.page.getByText("OUDE KAAS")).toBeVisible();
  await expect(button(dana.page, "OUDE KAAS")).toHaveCount(0);
  await button(bernd.page, "RUBBER TAPIR").click();
  await button(anna.page, truth).click();
  const { explanation } = await asked(anna);
  for (const page of [tv, dana.page, late, bernd.page]) await expect(page.getByText(explanation)).toBeVisible();
  await check(bernd.page, "night-bluff-dark");
  await expectSameAfterReload(bernd);
  const skipResults = async () => {
    for (const _ of ["reveal", "ranking"]) await anna.send({ type: "skip" });
  };
  await skipResults();

  const lies = ["Toast on a plank", "Gummistiefel", "Stroopwafel", "Purple gumbo"];
  await write(late, "Purple gumbo");
  for (const [index, player] of [anna, bernd, carlijn].entries())
    await player.act({ type: "write", text: lies[index] });
  const second = await truthAmong(anna, lies);
  for (const player of [anna, bernd, carlijn]) await choose(player, second);
  await button(late, "TOAST ON A PLANK").click();
  await expect(tv.getByText((await asked(anna)).explanation)).toBeVisible();
  await skipResults();
  await expect(title(anna.page)).toHaveText("You win!");
  await expect(title(bernd.page)).toHaveText("Anna gewinnt!");
  await expect(title(carlijn.page)).toHaveText("Anna wint!");
  await expect(title(tv)).toHaveText("Anna wins!");
  await check(tv, "night-bluff-end-tv");
  return { ...group, emre };
}

/** Emre is always right, Carlijn once, and the others never. */
async function playPhotos(group: FullGroup): Promise<void> {
  const { anna, bernd, carlijn, dana, emre, tv } = group;
  const players = [anna, bernd, carlijn, emre];
  await button(anna.page, "Another game").click();
  await pickNext(group, "Whose Photo");
  await expect(title(bernd.page)).toHaveText("Wessen Foto");
  await bring(emre.page, 1);
  for (const player of [anna, bernd, carlijn]) await botBrings(player, await snapshots(tv, 1));
  await button(anna.page, "Start").click();
  for (let round = 1; round <= 4; round++) {
    await expect(tv.getByText(`Round ${round} of 4`)).toBeVisible();
    const owner = await ownerAmong(players);
    const [right, wrong] = [nameOf(owner), owner === anna ? "Bernd" : "Anna"];
    for (const page of [tv, dana.page]) await expect(roundPhoto(page)).toBeVisible();
    await button(anna.page, wrong).click();
    await button(bernd.page, wrong).click();
    await button(carlijn.page, round === 1 ? right : wrong).click();
    await button(emre.page, right).click();
    await expect(title(tv)).toHaveText(`It’s from ${right}!`);
    if (round === 1) {
      await expect(button(bernd.page, "Nächstes Foto")).toBeVisible();
      await check(bernd.page, "night-photos-dark");
      await expectSameAfterReload(bernd);
    }
    await button(carlijn.page, round < 4 ? "Volgende foto" : "Eindstand").click();
  }
  await expect(title(tv)).toHaveText("Emre wins!");
}

/** Bernd against Carlijn. Returns the winner. */
async function playWar({ anna, bernd, carlijn, dana, tv }: Group): Promise<"Bernd" | "Carlijn"> {
  await expect(title(tv)).toHaveText(/^Round 1/);
  for (const { page } of [anna, dana]) await expect(page.getByText("You are watching.")).toBeVisible();
  const { turn, you } = await bernd.view<War>();
  await (turn === you ? button(bernd.page, "Karte legen") : button(carlijn.page, "Leg een kaart")).click();
  for (const page of [tv, dana.page, bernd.page])
    await expect(page.locator(".war-row:not(.swept) .war-face")).toHaveCount(1);
  await expectSameAfterReload(bernd);
  for (const player of [bernd, carlijn]) await player.act({ type: "auto", pace: "instant" });
  await expect(title(tv)).toHaveText(/wins!/);
  const winner = (await bernd.view<War>()).ending?.winner === you ? "Bernd" : "Carlijn";
  await expect(title(tv)).toHaveText(`${winner} wins!`);
  return winner;
}

/** Anna against Emre, with the same fleets: whoever shoots first wins, and is returned. */
async function playBattleship(group: FullGroup): Promise<"Anna" | "Emre"> {
  const { anna, bernd, dana, emre, tv } = group;
  await button(anna.page, "Another game").click();
  await pickNext(group, "Battleship");
  await expect(title(bernd.page)).toHaveText("Schiffe versenken");
  await seat(group, [anna, emre]);
  await button(anna.page, "Start").click();
  await expect(title(tv)).toHaveText("The fleets are hiding…");
  for (const player of [anna, emre]) await deploy(player);
  const { turn, you } = await anna.view<Battle>();
  const [first, second] = turn === you ? [anna, emre] : [emre, anna];
  await fire(first.page, "A1");
  for (const page of [tv, dana.page]) {
    await expect(page.getByText("A1: Hit!").first()).toBeVisible();
    await expect(page.locator(".water .hull")).toHaveCount(0);
  }
  await check(bernd.page, "night-battleship-dark");
  for (const [row, column] of Object.values(FLEET).flat().slice(1)) {
    await volley(second, [[row + 1, column]]);
    await volley(first, [[row, column]]);
  }
  await expect(title(tv)).toHaveText(`${nameOf(first)} wins!`);
  return first === anna ? "Anna" : "Emre";
}

test("a group plays all four games in one room, in three languages, with a TV and one scoreboard", async ({
  party,
}) => {
  test.slow();
  const group = await playBluff(party, await gather(party));
  const { anna, bernd, carlijn, tv } = group;
  const points = { Anna: 3, Bernd: 2, Carlijn: 1, Emre: 0 };
  await expectNight(group, points);

  await playPhotos(group);
  points.Emre += 3;
  points.Carlijn += 2;
  await expectNight(group, points);

  await pickNext(group, "War");
  await expect(title(carlijn.page)).toHaveText("Oorlogje");
  await openMore(anna.page);
  await expect(anna.page.locator("section", { hasText: "Last game" }).locator(".score")).toHaveText([
    "4",
    "1",
    "0",
    "0",
  ]);
  await seat(group, [bernd, carlijn]);
  await check(tv, "night-lobby-tv");
  await check(bernd.page, "night-lobby-dark");
  for (const tap of ["Start", "Play again"]) {
    await button(anna.page, tap).click();
    points[await playWar(group)] += 3;
    await expectNight(group, points);
  }
  await bernd.send({ type: "vote", game: "battleship" });
  await expect(tv.locator(".vote-tally")).toContainText("Battleship 1");
  await check(tv, "night-war-end-tv");

  points[await playBattleship(group)] += 3;
  await expectNight(group, points);
  await check(tv, "night-battleship-end-tv");
  await expect(tv.getByRole("img", { name: new RegExp(`^QR code for .*#${anna.code}$`) })).toBeVisible();
  expect((await anna.room()).members.map(({ name }) => name)).toEqual([
    "Anna",
    "Bernd",
    "Carlijn",
    "Dana",
    "TV",
    "Emre",
  ]);
});
