import type { Page } from "@playwright/test";
import { expect, test } from "./harness";
import { behind, nginx } from "./harness/reverse-proxies";
import { Server } from "./harness/server";

const database = process.env.PARLOUR_TEST_POSTGRES;

test.skip(!database, "needs scripts/with-postgres");
test.use({ database });

test("phones behind nginx leave a frozen node without losing their link", async ({ party, server }) => {
  const nodes = [server, new Server([], database), new Server([], database)];
  try {
    await Promise.all(nodes.slice(1).map((node) => node.start()));
    await behind(nginx, nodes, async (site) => {
      const anna = await party.hostBot("Anna", "war");
      const ben = await party.bot("Ben", anna.code);
      await anna.send({ type: "start" });
      const pages: Page[] = [];
      let [sockets, posts] = [0, 0];
      for (const bot of [anna, ben]) {
        const page = await party.device({ baseURL: `${site.url}/`, ignoreHTTPSErrors: true });
        const told = page.waitForEvent("websocket").then((socket) => {
          return socket.waitForEvent("framereceived", ({ payload }) => payload.includes('"cluster":true'));
        });
        await Promise.all([party.open(bot, page), told]);
        page.on("websocket", () => sockets++);
        page.on("request", (request) => {
          posts += Number(request.method() === "POST");
        });
        pages.push(page);
      }
      const times: number[] = [];
      for (const node of [...nodes, ...nodes]) {
        const { turn } = await anna.view<{ turn: number }>();
        const stories = pages.map((page) => page.locator(".war-story"));
        const before = await Promise.all(stories.map((story) => story.textContent()));
        const began = performance.now();
        node.signal("SIGSTOP");
        await pages[turn]?.locator(".actions .primary:not([aria-disabled=true])").click();
        await Promise.all(stories.map((story, seat) => expect(story).not.toHaveText(before[seat] ?? "")));
        times.push(Math.round(performance.now() - began));
        node.signal("SIGCONT");
      }
      console.log(`From a freeze to the next card on both phones, in ms: ${times.join(", ")}`);
      const { rounds, wars } = await anna.view<{ rounds: number; wars: number }>();
      expect(rounds + wars, "each of the six taps counts once").toBe(3);
      expect(sockets, "spares were dialled").toBeGreaterThan(1);
      expect(posts, "no phone fell back to HTTP").toBe(0);
    });
  } finally {
    await Promise.all(nodes.slice(1).map((node) => node.dispose()));
  }
});
