import type { View } from "../src/wire/tournament";
import { type Bot, button, check, expect, openMore, test, title } from "./harness";

test.use({ flags: ["--no-rate-limits"] });

/** Ends each running match but that of `keep`: the later seat gives up. */
async function resign(players: Bot[], type: string, keep?: number): Promise<void> {
  const { matches, running } = await (players[0] as Bot).view<View>();
  const pairs = matches.filter(({ seats }, index) => running.includes(index) && !seats.includes(keep ?? -1));
  await Promise.all(pairs.map(({ seats }) => players[Math.max(...seats)]?.act({ type })));
}

test("seven play a knockout of War through a kill, and whoever has no match watches and tips", async ({
  party,
  server,
}) => {
  const host = await party.hostBot("Anna", "tournament", { options: { rounds: 50 } });
  const players = [host];
  for (const name of ["Ben", "Cem", "Dana", "Emil", "Fatima", "Maximiliane"])
    players.push(await party.bot(name, host.code));
  const tv = await party.tv(host.code);
  const { draw, matches } = (await host.send({ type: "start" })).game as View;
  const at = (seat: number | null | undefined): Bot => players[seat ?? -1] as Bot;
  const seats = matches[0]?.seats ?? [];
  const { turn } = (await at(seats[0]).view<View>()).match as { turn: number };
  const [bye, due, other] = [at(draw[0]?.[0]), at(seats[turn]), at(seats[1 - turn])];
  const [names, winner] = [seats.map((seat) => at(seat).session.player.name), other.session.player.name];

  const fan = (await party.open(bye)).page;
  await expect(fan.getByText("You have a bye in this round.")).toBeVisible();
  await button(fan, winner).click();
  await expect(button(fan, winner)).toHaveAttribute("aria-pressed", "true");
  await check(fan, "tournament-tips");
  await button(fan, `Watch: ${names.join(" against ")}`).click();

  const { page } = await party.open(due);
  await expect(button(page, "Save")).toHaveCount(0);
  await page.locator(".war-actions > .primary").click();
  await server.restart();
  await other.act({ type: "lay" });
  for (const screen of [page, fan]) await expect(screen.locator(".war-story")).toContainText(/takes|take|War/i);
  await check(page, "tournament-match");
  await check(tv, "tournament-playing-tv");

  await button(page, "End").click();
  await expect(page.getByRole("dialog").getByRole("button", { name: /offer/i })).toHaveCount(0);
  await page.getByRole("dialog").locator(".danger").click();
  await expect(title(page)).toContainText(winner);
  await check(page, "tournament-lost");
  await resign(players, "end");
  await host.send({ type: "more_time" });
  await button(page, "To the next round").click();
  await expect(page.getByText("You are out.")).toBeVisible();
  await expect(title(tv)).toHaveText("Next: Semi-finals");
  await check(tv, "tournament-between-tv");
  await button(page, "Next").click();
  await expect(button(page, "Waiting for 6 more")).toBeVisible();

  for (const _ of ["semi-finals", "final"]) {
    if ((await host.view<View>()).phase === "between") await host.send({ type: "skip" });
    await resign(players, "end");
  }
  await expect(tv.locator(".cup-award")).toContainText(`Best tipster${bye.session.player.name}`);
  await check(tv, "tournament-end-tv");
});

test("a host sets up Battleship for 64, whose bracket fits the TV and whose phones name everybody", async ({
  party,
}) => {
  const host = await party.host("Anna", "tournament");
  const { page } = host;
  await openMore(page);
  await page.getByRole("group", { name: "Game of the matches" }).getByLabel("Battleship").check();
  await expect(page.getByText("With these settings a match takes about five minutes.")).toBeVisible();
  await expect(page.getByLabel("Computer")).toHaveCount(0);
  await check(page, "tournament-options");
  const players: Bot[] = [host];
  for (let n = 1; n < 64; n++) players.push(await party.bot(`Player ${n}`, host.code));
  const tv = await party.tv(host.code);
  await host.send({ type: "start" });
  await Promise.all(
    players.map((player) => player.act({ type: "place_randomly" }).then(() => player.act({ type: "ready" }))),
  );
  await expect(tv.locator(".cup-pair.running")).toHaveCount(32);
  await expect(tv.locator(".sea-battle")).toBeVisible();
  await check(tv, "tournament-64-tv");

  const last = (await party.open(players[63] as Bot)).page;
  await expect(last.locator(".sea-battle")).toBeVisible();
  await check(last, "tournament-battle");
  await players[63]?.act({ type: "resign" });
  await button(last, "All matches").click();
  await expect(last.getByRole("button", { name: /^Watch/ })).toHaveCount(31);
  await expect(last.getByText("A player")).toHaveCount(0);
  await resign(players, "resign");
  await expect(tv.locator(".cup-pair.coming")).toHaveCount(16);
  await check(tv, "tournament-32-tv");
  await host.send({ type: "skip" });
  await resign(players, "resign");
  await host.send({ type: "skip" });
  await expect(tv.locator(".cup-tree .running")).toHaveCount(8);
  await check(tv, "tournament-16-tv");
});
