// The night as a picture. It is drawn from text and shapes alone, so no photo can get into it.
import { common, language } from "../../i18n";
import { type Entry, placed, playerColour } from "../../ui";
import type { Award, FinaleView, RoomView } from "../../wire/room";
import { GAMES } from "../catalog";
import { nightEntries } from "../results/Night";
import { nightRows } from "../teams/TeamRanking";
import { finale as t } from "./texts";
import { deedOf, titleOf, verdict, winnersOf } from "./words";

const WIDTH = 1080;
const MARGIN = 70;
const GUTTER = 20;
const MOST_PLAYERS = 50;
const MOST_TEAMS = 6;
/** More players than this stand in two columns. */
const ONE_COLUMN = 12;
const MEDALS = ["--gold", "--silver", "--sand"];

interface Type {
  size: number;
  /** The names of tokens, as is `colour`. */
  face?: string;
  colour?: string;
  align?: CanvasTextAlign;
}

function token(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(name).trim();
}

/** Draws from the top down. */
class Sheet {
  top = 0;

  constructor(private readonly pen: CanvasRenderingContext2D) {}

  /** A text that is too wide gets smaller, and at last narrower, so that no name is cut short. */
  write(text: string, x: number, y: number, width: number, type: Type): void {
    const { size, face = "--body", colour = "--ink", align = "left" } = type;
    const { pen } = this;
    pen.font = `${size}px ${token(face)}`;
    const scale = Math.max(0.6, Math.min(1, width / pen.measureText(text).width));
    Object.assign(pen, { font: `${size * scale}px ${token(face)}`, fillStyle: token(colour), textAlign: align });
    pen.fillText(text, x, this.top + y, width);
  }

  fill(colour: string, x: number, y: number, width: number, height: number): void {
    this.pen.fillStyle = token(colour);
    this.pen.fillRect(x, this.top + y, width, height);
  }

  centred(text: string, height: number, type: Type): void {
    this.top += height;
    this.write(text, WIDTH / 2, 0, WIDTH - 2 * MARGIN, { ...type, align: "center" });
  }

  /** Under a heading, row by row. */
  grid<Item>(
    title: string,
    items: Item[],
    columns: number,
    height: number,
    draw: (item: Item, x: number, width: number) => void,
  ): void {
    if (items.length === 0) return;
    this.centred(title, 90, { size: 42, face: "--house", colour: "--gold" });
    this.top += 32;
    const width = (WIDTH - 2 * MARGIN - (columns - 1) * GUTTER) / columns;
    items.forEach((item, index) => {
      const x = MARGIN + (index % columns) * (width + GUTTER);
      this.fill("--surface", x, 0, width, height);
      draw(item, x, width);
      if (index % columns === columns - 1 || index === items.length - 1) this.top += height + 12;
    });
  }
}

interface Line {
  name: string;
  avatar: number;
  /** Unknown for most of a hall, on a phone. */
  entry?: Entry;
  award?: Award;
}

/** The ranking, then the other awards. The viewer is always among them. */
function linesOf(room: RoomView, { awards }: FinaleView): Line[] {
  const known = new Map([...awards, ...(room.you.award ? [room.you.award] : [])].map((award) => [award.id, award]));
  const ranked = placed(nightEntries(room)).filter(({ id, score }) => score > 0 || known.has(String(id)));
  const rest = [...known.values()].filter(({ id }) => !ranked.some((entry) => entry.id === id));
  return [
    ...ranked.map((entry) => ({ ...entry.person, entry, award: known.get(String(entry.id)) })),
    ...rest.map((award) => ({ ...award, award })),
  ].filter(({ award }, index) => index < MOST_PLAYERS || award?.id === room.you.id);
}

function drawLine(sheet: Sheet, { name, avatar, entry, award }: Line, x: number, width: number): void {
  const [left, right] = [x + 84, x + width - 20];
  sheet.fill(playerColour(avatar).slice("var(".length, -1), x, 0, 8, 112);
  if (entry?.place && entry.score > 0) {
    const colour = MEDALS[entry.place - 1] ?? "--muted";
    sheet.write(String(entry.place), x + 44, 74, 56, { size: 52, face: "--house", colour, align: "center" });
  }
  sheet.write(name, left, award ? 50 : 70, right - left - 150, { size: 40, face: "--display" });
  if (entry)
    sheet.write(common.points(entry.score), right, award ? 50 : 70, 140, {
      size: 30,
      colour: "--muted",
      align: "right",
    });
  if (award)
    sheet.write(`${titleOf(award)} · ${deedOf(award)}`, left, 92, right - left, { size: 28, colour: "--gold" });
}

function draw(sheet: Sheet, room: RoomView, finale: FinaleView): void {
  const date = new Date().toLocaleDateString(language.get(), { dateStyle: "long" });
  sheet.centred(`Parlour · ${date} · ${t.played(room.gamesPlayed ?? 0)}`, 120, { size: 32, colour: "--muted" });
  sheet.centred(verdict(room), 110, { size: 84, face: "--house" });
  sheet.fill("--gold", WIDTH / 2 - 60, 44, 120, 4);
  sheet.top += 40;
  const lines = linesOf(room, finale);
  sheet.grid(t.awards, lines, lines.length > ONE_COLUMN ? 2 : 1, 112, (...line) => drawLine(sheet, ...line));
  const pair = ([above, below]: string[], x: number, width: number): void => {
    sheet.write(above ?? "", x + 24, 38, width - 48, { size: 26, colour: "--muted" });
    sheet.write(below ?? "", x + 24, 78, width - 48, { size: 34, face: "--display" });
  };
  const teams = nightRows(room).filter(({ score }, index) => score > 0 && index < MOST_TEAMS);
  const teamPairs = teams.map(({ name, place, score }) => [`${common.place(place)} · ${common.points(score)}`, name]);
  sheet.grid(t.teams, teamPairs, Math.min(2, teams.length), 100, pair);
  const games = finale.games.map((played) => [GAMES[played.game].t.name, winnersOf(played)]);
  sheet.grid(t.games, games, Math.min(2, games.length), 100, pair);
  sheet.top += MARGIN;
}

export async function drawPicture(room: RoomView, finale: FinaleView): Promise<Blob> {
  // A canvas does not wait for a font.
  await Promise.all(["--house", "--display", "--body"].map((face) => document.fonts.load(`1em ${token(face)}`)));
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("The browser has no canvas to spare");
  // The first drawing only measures the height.
  const trial = new Sheet(pen);
  draw(trial, room, finale);
  Object.assign(canvas, { width: WIDTH, height: trial.top });
  const sheet = new Sheet(pen);
  sheet.fill("--paper", 0, 0, WIDTH, trial.top);
  Object.assign(pen, { strokeStyle: token("--gold"), lineWidth: 3 }).strokeRect(24, 24, WIDTH - 48, trial.top - 48);
  draw(sheet, room, finale);
  return new Promise((resolve, reject) =>
    canvas.toBlob((file) => (file ? resolve(file) : reject(new Error("The browser made no PNG")))),
  );
}
