import type { Page } from "@playwright/test";
import type { View } from "../../src/wire/bluff";
import { expect, test } from "../harness";
import { asked, choose, truthAmong, UNTIMED, write } from "./steps";

/** Every socket frame and response body that a page receives. */
function overhear(page: Page): () => Promise<string> {
  const heard: (string | Promise<string>)[] = [];
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => heard.push(String(payload))));
  page.on("response", (response) => heard.push(response.text().catch(() => "")));
  return async () => (await Promise.all(heard)).join("\n");
}

test("no frame or response holds the truth or an author before the reveal", async ({ party }) => {
  const anna = await party.hostBot("Anna", "bluff", UNTIMED);
  const ben = await party.bot("Ben", anna.code);
  const cem = await party.phone("Cem", anna.code);
  const tv = await party.tv(anna.code);
  const ears = [cem.page, tv].map(overhear);
  const reload = async (text: string) => {
    for (const page of [cem.page, tv]) {
      await expect(page.getByText(text)).toBeVisible();
      await page.reload();
      await expect(page.getByText(text)).toBeVisible();
    }
  };
  await anna.send({ type: "start" });
  const { answer, explanation } = await asked(anna);
  await anna.act({ type: "write", text: "Wet spats" });
  await ben.act({ type: "write", text: answer });
  await reload("Round 1 of 5");
  const viewsIn = (heard: string) =>
    heard.split("\n").filter((line) => line.startsWith("{") && line.includes('"phase"'));
  for (const ear of ears) {
    const games = viewsIn(await ear())
      .map((line) => JSON.parse(line))
      .filter((sent) => sent.type !== "patch")
      .map((sent) => (sent.view ?? sent).game as View);
    expect(games.length).toBeGreaterThan(0);
    for (const { options, answer: slip, reveal } of games) expect([options, slip, reveal]).toEqual([[], null, null]);
    expect(await ear()).not.toMatch(/wet spats/i);
  }
  await write(cem.page, "Rubber tapir");
  const truth = await truthAmong(anna, ["wet spats", "rubber tapir"]);
  await choose(anna, truth);
  await reload("WET SPATS");

  const secrets = [JSON.stringify(answer), JSON.stringify(explanation).slice(1, 40), '"authors":[', '"source":"'];
  for (const ear of ears) {
    const heard = await ear();
    for (const secret of [
      ...secrets.slice(answer === truth ? 1 : 0),
      '"fault":"truth"',
      '"score":-1',
      '"value":-1',
      "Wet spats",
    ]) {
      expect(heard.includes(secret), secret).toBe(false);
    }
  }
  await anna.send({ type: "skip" });
  // The same ears do hear it now.
  for (const ear of ears)
    for (const secret of secrets) await expect.poll(async () => (await ear()).includes(secret)).toBe(true);
});
