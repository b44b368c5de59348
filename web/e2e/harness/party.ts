import { type Browser, type BrowserContext, type BrowserContextOptions, expect, type Page } from "@playwright/test";
import type { Request } from "../../src/wire/command";
import type { Kind } from "../../src/wire/kind";
import type { Session } from "../../src/wire/player";
import type { Role, RoomView } from "../../src/wire/room";
import { SIZES } from "./check";
import type { Server } from "./server";

/** A player who uses the API alone. */
export class Bot {
  code = "";

  constructor(
    private readonly server: Server,
    readonly session: Session,
  ) {}

  get id(): string {
    return this.session.player.id;
  }

  /** Sends JSON, or a Buffer's bytes, and fails on an error. */
  async call<T>(method: string, path: string, body?: unknown): Promise<T> {
    const bytes = body instanceof Uint8Array;
    const response = await fetch(`${this.server.url}/${path}`, {
      method,
      headers: { authorization: `Bearer ${this.session.token}`, ...(!bytes && { "content-type": "application/json" }) },
      body: bytes ? new Uint8Array(body) : JSON.stringify(body),
    });
    const text = await response.text();
    expect(response.ok, `${method} ${path}: ${text}`).toBe(true);
    return text ? JSON.parse(text) : (undefined as T);
  }

  send(command: Request): Promise<RoomView> {
    return this.call("POST", `api/rooms/${this.code}/commands`, command);
  }

  act(action: unknown): Promise<RoomView> {
    return this.send({ type: "act", action });
  }

  room(): Promise<RoomView> {
    return this.call("GET", `api/rooms/${this.code}`);
  }

  async view<View>(): Promise<View> {
    return (await this.room()).game as View;
  }
}

/** A player with a browser, who can also use the API. */
export type Phone = Bot & { page: Page };

export class Party {
  readonly errors: string[] = [];
  private readonly contexts: BrowserContext[] = [];

  constructor(
    private readonly browser: Browser,
    private readonly server: Server,
  ) {}

  /** A blank page on a device of its own: a phone, in English, with reduced motion and no openings, unless `options` differ. */
  async device(options: BrowserContextOptions = {}): Promise<Page> {
    const usual = {
      baseURL: this.server.url,
      viewport: SIZES.phone,
      locale: "en-GB",
      reducedMotion: "reduce" as const,
    };
    const context = await this.browser.newContext({ ...usual, ...options });
    this.contexts.push(context);
    await context.addInitScript(() => {
      try {
        localStorage["parlour.openings"] ??= "false";
      } catch {
        // A blank page has no storage.
      }
    });
    context.on("weberror", (error) => this.errors.push(error.error().stack ?? error.error().message));
    context.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) this.errors.push(message.text());
    });
    return context.newPage();
  }

  /** A new guest, who joins the room if there is a `code`. */
  async bot(name: string, code?: string, role?: Role): Promise<Bot> {
    const bot = await this.enrol("guests", name);
    bot.code = code ?? "";
    if (code) await bot.send({ type: "join", role });
    return bot;
  }

  /** The API of somebody who has come in by a browser. */
  botOf(session: Session, code: string): Bot {
    return Object.assign(new Bot(this.server, session), { code });
  }

  /** A new saved player. */
  savedBot(name: string): Promise<Bot> {
    return this.enrol("players", name);
  }

  private async enrol(route: "guests" | "players", name: string): Promise<Bot> {
    const response = await fetch(`${this.server.url}/api/${route}`, { method: "POST", body: JSON.stringify({ name }) });
    expect(response.status).toBe(201);
    return new Bot(this.server, await response.json());
  }

  /** A new guest who has opened a room. */
  async hostBot(name: string, game: Kind, options?: object, role?: Role): Promise<Bot> {
    const bot = await this.bot(name);
    bot.code = (await bot.call<RoomView>("POST", "api/rooms", { game, options, role })).code;
    return bot;
  }

  /** Puts a bot behind a browser, in its room if it has one. */
  async open(bot: Bot, on?: Page): Promise<Phone> {
    const page = on ?? (await this.device());
    const { player, token } = bot.session;
    await page.addInitScript(
      ([identity, code]) => {
        if (!location.host || sessionStorage.getItem("seeded")) return;
        sessionStorage.setItem("seeded", "yes");
        localStorage.setItem("parlour.identities", JSON.stringify([identity]));
        sessionStorage.setItem(`parlour.in.${code}`, JSON.stringify(identity.id));
      },
      [{ ...player, token }, bot.code] as const,
    );
    await page.goto(`./#${bot.code}`);
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    return Object.assign(bot, { page });
  }

  /** Whoever has joined a room through a page's own form. */
  async adopt(page: Page): Promise<Phone> {
    const [{ token, ...player }] = await page.evaluate(() => JSON.parse(localStorage["parlour.identities"]));
    return Object.assign(new Bot(this.server, { token, player }), { page, code: page.url().slice(-5) });
  }

  async host(name: string, game: Kind, options?: object, role?: Role): Promise<Phone> {
    return this.open(await this.hostBot(name, game, options, role));
  }

  async phone(name: string, code: string, role?: Role): Promise<Phone> {
    return this.open(await this.bot(name, code, role));
  }

  async tv(code: string, options: BrowserContextOptions = {}): Promise<Page> {
    const page = await this.device({ viewport: SIZES.tv, ...options });
    await page.goto(`./#/tv/${code}`);
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    return page;
  }

  async dispose(): Promise<void> {
    await Promise.all(this.contexts.map((context) => context.close()));
  }
}
