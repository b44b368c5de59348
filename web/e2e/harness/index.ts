import { test as base, expect } from "@playwright/test";
import { Party } from "./party";
import { ReverseProxy } from "./proxy";
import { Server } from "./server";

export { check, SIZES } from "./check";
export type { Bot, Party, Phone } from "./party";
export { button, joinAs, openMenu, openMore, pressByKeyboard, tabTo, title, untilTapsCount } from "./ui";
export { expect };

interface Fixtures {
  flags: string[];
  database?: string;
  binary?: string;
  server: Server;
  gateway: ReverseProxy;
  party: Party;
}

/** Every test has a server of its own, and fails if any of its pages threw or broke the content security policy. */
export const test = base.extend<Fixtures>({
  flags: [[], { option: true }],
  database: [undefined, { option: true }],
  binary: [undefined, { option: true }],
  server: async ({ flags, database, binary }, use) => {
    const server = new Server(flags, database, binary);
    try {
      await server.start();
      await use(server);
    } finally {
      await server.dispose();
    }
  },
  gateway: async ({ server }, use) => {
    const proxy = new ReverseProxy(server);
    await proxy.start();
    await use(proxy);
    proxy.close();
  },
  party: async ({ browser, server }, use) => {
    const party = new Party(browser, server);
    await use(party);
    await party.dispose();
    expect(party.errors).toEqual([]);
  },
});
