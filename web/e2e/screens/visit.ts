// Takes one page through the screens of a game, beside bots, in whichever browser.
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Kind } from "../../src/wire/kind";
import type { RoomView } from "../../src/wire/room";
import { type Bot, expect, type Party } from "../harness";
import { faults } from "./faults";
import { inPage, type Screen } from "./screen";

export const KINDS = readdirSync(new URL("../../src/games", import.meta.url)).filter(
  (name) => !name.includes("."),
) as Kind[];

interface Script {
  options?: object;
  /** What a player taps, of which the first that is there is taken. A field is filled in and sent. */
  taps: string[];
  /** How often the page has to change the game by its taps. */
  moves: number;
}

/** A game that is not named here is started with its defaults, and played by its first button. */
const USUAL: Script = { taps: ["main button"], moves: 1 };
const SCRIPTS: Record<string, Script> = {
  bluff: {
    options: { rounds: 2, writeSeconds: 0, chooseSeconds: 0, resultSeconds: 0 },
    taps: [".bluff-form input", ".bluff-option"],
    moves: 2,
  },
  photos: { options: { rounds: 3 }, taps: [".photo-candidates button"], moves: 1 },
  war: { options: { opponent: "friend" }, taps: [".war-actions > .primary"], moves: 2 },
  // A round robin of four, so that the page has a match whatever the draw.
  tournament: { options: { format: "round_robin" }, taps: [".war-actions > .primary"], moves: 1 },
  battleship: {
    options: { mode: "duel" },
    taps: [
      "main .actions .primary",
      ".sea-battle [aria-readonly=false] [role=gridcell]",
      ".fleet-tools button:last-child",
    ],
    moves: 3,
  },
};

/** Makes a move of any game, if the rules allow one of these. */
async function botMoves(bot: Bot): Promise<void> {
  const { game } = await bot.room();
  const { options } = game as { options?: { id: unknown }[] };
  const moves = [
    ...(Array.isArray(options) ? options.map(({ id }) => ({ type: "choose", option: id })) : []),
    { type: "write", text: `${bot.session.player.name}'s soggy trombone` },
    ...[0, 1].map((seat) => ({ type: "pick", seat })),
    ...[0, 1, 2, 3].map((row) => ({ type: "shoot", cell: [row, row] })),
    ...["lay", "ready", "place_randomly"].map((type) => ({ type })),
  ];
  for (const move of moves) if (await bot.act(move).catch(() => false)) return;
}

export class Visit {
  constructor(
    private readonly screen: Screen,
    private readonly party: Party,
    private readonly url: string,
    private readonly name: string,
  ) {}

  until(selector: string): Promise<void> {
    const isThere = (selector: string): boolean => Boolean(document.querySelector(`html:not(.tap-guard) ${selector}`));
    return expect.poll(() => inPage(this.screen, isThere, selector), { message: selector, intervals: [50] }).toBe(true);
  }

  /** Fails if the screen does not come right. With `SNAPSHOTS=<folder>`, takes its picture. */
  async look(at: string): Promise<void> {
    await this.until("main h1");
    const message = `${this.name} ${at}`;
    await expect.soft.poll(() => inPage(this.screen, faults), { message }).toEqual([]);
    const folder = process.env.SNAPSHOTS;
    if (!folder) return;
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${this.name}-${at}.png`), await this.screen.picture(), "base64");
  }

  async go(route: string, selector = "main h1"): Promise<void> {
    await this.screen.open("about:blank");
    await this.screen.open(`${this.url}#${route}`);
    await this.until(selector);
  }

  /** Taps the first of these that can be used, and says whether there was one. */
  async tap(selectors: string[], text = "wet spats"): Promise<boolean> {
    await this.until("body");
    const aim = (selectors: string[]): { x: number; y: number; isField: boolean } | undefined => {
      const usable = selectors.map((selector) => `${selector}:not(:disabled):not([aria-disabled=true])`);
      const target = usable.map((selector) => document.querySelector(selector)).find(Boolean);
      if (!target) return undefined;
      target.scrollIntoView({ block: "center" });
      const { x, y, width, height } = target.getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2), isField: target.matches("input.input") };
    };
    const spot = await inPage(this.screen, aim, selectors);
    if (!spot) return false;
    await this.screen.click(spot.x, spot.y);
    if (spot.isField) for (const key of [...text, "Enter"]) await this.screen.press(key);
    return true;
  }

  /** The page joins by its form, plays a round with real taps and keys, and sees the end. */
  async asPlayer(kind: Kind): Promise<void> {
    const { options, taps, moves } = SCRIPTS[kind] ?? USUAL;
    const host = await this.party.hostBot("Anna", kind, options);
    await this.go("/");
    await inPage(this.screen, () => [localStorage.clear(), sessionStorage.clear()]);
    await this.go(host.code, "input.input");
    await this.look(`${kind}-join`);
    // The tap guard may begin between aiming and tapping, and then the name goes nowhere.
    const isTyped = (): boolean => document.querySelector<HTMLInputElement>("input.input")?.value !== "";
    do await this.tap(["input.input"], "Maximiliane");
    while (!(await inPage(this.screen, isTyped)));
    await this.until(".lobby");
    const [{ token, ...player }] = await inPage(this.screen, () => JSON.parse(localStorage["parlour.identities"]));
    const me = this.party.botOf({ token, player }, host.code);
    const bots = [host, await this.party.bot("Ben", host.code)];
    if (kind === "tournament") bots.push(await this.party.bot("Cem", host.code));
    if (kind === "photos") await this.bringPhoto(me, bots);
    await this.look(`${kind}-lobby`);
    await host.send({ type: "start" });

    const state = async (): Promise<string> => JSON.stringify((await me.room()).game);
    for (let move = 1; move <= moves; move++) {
      await this.untilShown(await me.room());
      await this.look(`${kind}-move-${move}`);
      await expect(async () => {
        const before = await state();
        // A shot is aimed with one tap and fired with another, and it may be somebody else's turn.
        if (!(await this.tap(taps))) await this.botsMove(bots, true);
        await expect.poll(state, { timeout: 1500, intervals: [50] }).not.toBe(before);
      }).toPass({ timeout: 40_000, intervals: [100] });
      await this.botsMove(bots);
    }
    await this.finish(kind, host);
  }

  /** The page is the TV of a game among bots. */
  async asTv(kind: Kind): Promise<void> {
    const { options, moves } = SCRIPTS[kind] ?? USUAL;
    const host = await this.party.hostBot("Anna", kind, options);
    const bots = [host, await this.party.bot("Ben", host.code), await this.party.bot("Maximiliane", host.code)];
    if (kind === "photos") await this.botsBringPhotos(bots);
    await this.go(`/tv/${host.code}`, ".tv-members .member");
    await this.look(`${kind}-lobby`);
    await host.send({ type: "start" });
    for (let move = 1; move <= moves; move++) {
      await this.untilShown(await host.room());
      await this.look(`${kind}-move-${move}`);
      await this.botsMove(bots);
    }
    await this.finish(kind, host);
  }

  /** `instead` of the page, which has had nothing to tap. */
  private async botsMove(bots: Bot[], instead = false): Promise<void> {
    for (const bot of bots) await botMoves(bot);
    if (instead) throw new Error("The page has nothing to tap");
  }

  private untilShown({ stage, step: own, table }: RoomView): Promise<void> {
    // In a tournament another seat's step says nothing of the page's.
    const step = table?.game === "tournament" ? 0 : own;
    return expect
      .poll(async () => {
        const shown = await inPage(this.screen, () => ({ ...document.querySelector("main")?.dataset }));
        return shown.stage === stage && Number(shown.step) >= step;
      })
      .toBe(true);
  }

  private async finish(kind: Kind, host: Bot): Promise<void> {
    await this.untilShown(await host.room());
    await this.look(`${kind}-round`);
    const room = await host.room();
    const duel = (room.table?.seats.length ?? 0) === 2;
    await this.untilShown(
      await (duel ? host.act({ type: kind === "war" ? "end" : "resign" }) : host.send({ type: "stop" })),
    );
    await this.look(`${kind}-end`);
  }

  /** No driver can work every browser's file dialog, so the photo is handed to the page's own field. */
  private async bringPhoto(me: Bot, bots: Bot[]): Promise<void> {
    await this.until("input[type=file]");
    const hand = (photo: string): void => {
      const picked = new DataTransfer();
      picked.items.add(
        new File([Uint8Array.from(atob(photo), (byte) => byte.charCodeAt(0))], "photo.jpg", { type: "image/jpeg" }),
      );
      const field = document.querySelector<HTMLInputElement>("input[type=file]");
      Object.assign(field ?? {}, { files: picked.files });
      field?.dispatchEvent(new Event("change"));
    };
    await inPage(this.screen, hand, await inPage(this.screen, drawPhoto, 0));
    await expect.poll(async () => (await me.room()).you.photos.length).toBe(1);
    await this.until(".photo-tile img");
    await this.look("photos-album");
    await me.send({ type: "confirm_photos" });
    await this.botsBringPhotos(bots);
  }

  private async botsBringPhotos(bots: Bot[]): Promise<void> {
    for (const [index, bot] of bots.entries()) {
      await bot.call(
        "POST",
        `api/rooms/${bot.code}/photos`,
        Buffer.from(await inPage(this.screen, drawPhoto, index + 1), "base64"),
      );
      await bot.send({ type: "confirm_photos" });
    }
  }
}

/** Runs in the page: a JPEG in Base64, another for each number, upright for the even ones. */
function drawPhoto(number: number): string {
  const [width, height] = number % 2 ? [800, 600] : [600, 800];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  for (let layer = 0; layer < 5; layer++) {
    pen.fillStyle = `hsl(${number * 70 + layer * 15}, 65%, ${80 - 12 * layer}%)`;
    pen.fillRect(layer * 50, layer * 50, width - layer * 100, height - layer * 100);
  }
  return canvas.toDataURL("image/jpeg").split(",")[1] ?? "";
}
