import { patched } from "../../../web/src/room/connection/brief";
import type { View as Battle } from "../../../web/src/wire/battleship";
import type { RoomView } from "../../../web/src/wire/room";
import type { Outgoing } from "../../../web/src/wire/socket";
import type { View as Tournament } from "../../../web/src/wire/tournament";
import type { Server } from "../process";
import { post, Socket } from "../socket";
import { startNode } from "./site";

type Row = Record<string, number>;

const PLAYERS = 64;
const SECONDS = Number(process.env.BENCH_SECONDS ?? 15);

/** Asks for patches, as the page does, and makes each move of Battleship as soon as it is shown to be due. */
class Player {
  shots = 0;
  room?: RoomView;
  onChange: (room: RoomView) => void = () => {};
  readonly socket: Socket;
  private commands = 0;
  /** What was last done, so that no move is made twice while its answer is on the way. */
  private done = "";

  constructor(url: string) {
    this.socket = new Socket(url, (message) => this.receive(JSON.parse(String(message))));
  }

  send(command: object): void {
    this.socket.send(JSON.stringify({ id: ++this.commands, ...command }));
  }

  private receive(message: Outgoing): void {
    // The match may have ended, and the round with it, since it was chosen for watching.
    if (message.type === "refused" && !["no_such_match", "game_over", "no_game", "own_match"].includes(message.code))
      throw new Error(`Parlour refused: ${message.code}`);
    if (message.type === "view") this.room = message.view;
    else if (message.type === "patch" && this.room) this.room = patched({ room: this.room, at: 0 }, message.patch).room;
    else return;
    if (this.room.stage === "playing") this.play(this.room);
    this.onChange(this.room);
  }

  private play({ game, table, step }: RoomView): void {
    const cup = table?.game === "tournament" ? (game as Tournament) : undefined;
    const battle = (cup ? cup.match : game) as Battle | null;
    const once = (type: string, more?: object, count: number = 0): boolean => {
      const before = this.done;
      this.done = `${table?.id} ${step} ${type} ${count}`;
      if (this.done !== before) this.send({ type: "act", action: { type, ...more } });
      return this.done !== before;
    };
    if (cup?.phase === "between") once("next");
    else if (battle?.may.includes("ready")) once("ready");
    else if (battle?.may.includes("place_randomly")) once("place_randomly");
    else if (battle?.may.includes("shoot")) {
      const shots = battle.sides[battle.you ?? 0]?.shots ?? 0;
      if (once("shoot", { cell: [Math.floor(shots / 10), shots % 10] }, shots)) this.shots++;
    } else if (cup && !battle) once("watch", { index: cup.running[this.commands % cup.running.length] });
  }
}

/** The host comes first. */
async function gather(
  { address }: Server,
  size: number,
  game: string,
  options: object,
): Promise<[Player, ...Player[]]> {
  let code: string | undefined;
  const enter = async (seat: number): Promise<Player> => {
    const { token } = await post<{ token: string }>(`http://${address}/api/guests`, { name: `Player ${seat}` });
    if (code) await post(`http://${address}/api/rooms/${code}/commands`, { type: "join" }, token);
    code ??= (await post<RoomView>(`http://${address}/api/rooms`, { game, options }, token)).code;
    const player = new Player(`ws://${address}/api/rooms/${code}/socket`);
    await player.socket.opened();
    player.socket.send(JSON.stringify({ type: "hello", token, updates: "changes" }));
    await player.socket.next(() => true);
    return player;
  };
  const players: [Player, ...Player[]] = [await enter(0)];
  while (players.length < size) players.push(await enter(players.length));
  return players;
}

/** Starts a game, and returns when the host has seen its end. */
function playOne(host: Player, onChange?: (room: RoomView) => void): Promise<void> {
  const last = host.room?.table?.id;
  host.send({ type: "start" });
  return new Promise((resolve) => {
    host.onChange = (room) => {
      if (room.table?.id === last) return;
      onChange?.(room);
      if (room.stage === "results") resolve();
    };
  });
}

/** Adds up the server's CPU time and the shots over several spans. All other commands cost time, but are no moves. */
class Meter {
  private sums = [0, 0, 0];
  private running = false;

  constructor(
    private readonly server: Server,
    private readonly players: Player[],
  ) {}

  run(running: boolean): void {
    if (running === this.running) return;
    this.running = running;
    const shots = this.players.reduce((sum, player) => sum + player.shots, 0);
    const now = [this.server.cpuSeconds(), shots, performance.now() / 1000];
    this.sums = this.sums.map((sum, at) => sum + (running ? -1 : 1) * (now[at] ?? 0));
  }

  figures(): { moves: number; "moves/s": number; "CPU µs/move": number } {
    const [cpu = 0, moves = 0, seconds = 0] = this.sums;
    return { moves, "moves/s": moves / seconds, "CPU µs/move": (cpu / moves) * 1e6 };
  }
}

/** Plays game after game in each room, for about `SECONDS`, and stops the server. */
async function measure(size: number, game: string, options: object): Promise<{ all: Meter; first: Meter }> {
  const server = await startNode();
  const rooms: [Player, ...Player[]][] = [];
  while (rooms.length < PLAYERS / size) rooms.push(await gather(server, size, game, options));
  const [all, first] = [new Meter(server, rooms.flat()), new Meter(server, rooms.flat())];
  const followRound = ({ game }: RoomView): void => first.run((game as Tournament).round === 1);
  const end = performance.now() + SECONDS * 1000;
  all.run(true);
  await Promise.all(
    rooms.map(async ([host]) => {
      while (performance.now() < end) await playOne(host, followRound);
    }),
  );
  all.run(false);
  for (const { socket } of rooms.flat()) socket.close();
  await server.stop();
  return { all, first };
}

/** 64 players in duels of their own, and then in a knockout, in which those who are out watch a match. */
export async function tournament(): Promise<Record<string, Row>> {
  const duels = (await measure(2, "battleship", { mode: "duel" })).all.figures();
  const { all, first } = await measure(PLAYERS, "tournament", { game: "battleship" });
  const row = (figures: typeof duels): Row => ({ ...figures, ratio: figures["CPU µs/move"] / duels["CPU µs/move"] });
  return {
    "32 duels": row(duels),
    "A knockout of 64": row(all.figures()),
    "Its first round alone": row(first.figures()),
  };
}
