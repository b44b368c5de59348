import { apiUrl } from "../../core";
import type { Request } from "../../wire/command";
import type { Greeting, Outgoing } from "../../wire/socket";

const PING_EVERY = 15_000;
const ANSWER_WITHIN = 5000;
// A node that freezes closes nothing, so where there are others a page that is looked at keeps asking. The bots of the
// server's fault test ping at the same times.
const PULSE = 600;
const DOUBT = 400;
const DIAL_EVERY = 250;
const MAX_SPARES = 6;

type Timer = ReturnType<typeof setTimeout>;

export interface Listener {
  hear: (message: Outgoing) => void;
  /** Another WebSocket has taken over, and what was sent on the last may be lost. */
  switched: () => void;
  lost: () => void;
}

/** Whether the server has said that it is one of several nodes. */
let cluster = false;

/**
 * A WebSocket. A browser may take minutes to notice that one is dead, so whatever is sent must be answered soon. If a
 * cluster's answer is late, spares are dialled beside it, and the first to be heard is kept.
 */
export class Socket {
  private socket: WebSocket;
  private spares: WebSocket[] = [];
  private pinger?: Timer;
  private doubter?: Timer;
  private watchdog?: Timer;
  private pingedAt?: number;
  private roundTrip?: number;

  constructor(
    private readonly code: string,
    private readonly token: string,
    private readonly listener: Listener,
  ) {
    this.socket = this.dial();
    this.expectAnswer(2 * ANSWER_WITHIN);
  }

  send(message: Request | Greeting, within = ANSWER_WITHIN): void {
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
    this.expectAnswer(within);
  }

  probe(within?: number): void {
    this.pingedAt ??= performance.now();
    this.send({ type: "ping" }, within);
  }

  close(): void {
    this.keepOnly(undefined);
  }

  private dial(): WebSocket {
    const socket = new WebSocket(apiUrl(`api/rooms/${this.code}/socket`).href.replace(/^http/, "ws"));
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", token: this.token, updates: "changes" }));
    socket.onclose = () => socket === this.socket && this.lose();
    socket.onmessage = ({ data }) => this.hear(socket, JSON.parse(data));
    return socket;
  }

  private hear(socket: WebSocket, message: Outgoing): void {
    const isSpare = socket !== this.socket;
    if (isSpare && message.type !== "view") return;
    this.keepOnly(socket);
    this.socket = socket;
    if (message.type === "pong") {
      cluster = message.cluster;
      this.roundTrip = performance.now() - (this.pingedAt ?? performance.now());
    }
    if (isSpare || message.type === "pong") this.pingedAt = undefined;
    const eager = this.roundTrip === undefined || (cluster && !document.hidden);
    this.pinger = setTimeout(() => this.probe(), eager ? PULSE : PING_EVERY);
    if (isSpare) this.listener.switched();
    this.listener.hear(message);
  }

  private expectAnswer(within: number): void {
    this.watchdog ??= setTimeout(() => this.lose(), within);
    // On a slow network every answer is late, and more sockets would not help.
    if (cluster) this.doubter ??= setTimeout(() => this.doubt(), Math.max(DOUBT, 3 * (this.roundTrip ?? 0)));
  }

  private doubt(): void {
    // A browser makes one handshake with a host at a time, so one that hangs in the frozen node would hold up the next.
    for (const spare of this.spares) if (spare.readyState === WebSocket.CONNECTING) spare.close();
    const dialled = this.spares.push(this.dial());
    if (dialled < MAX_SPARES) this.doubter = setTimeout(() => this.doubt(), dialled * DIAL_EVERY);
  }

  /** Stops waiting, and closes every other WebSocket. */
  private keepOnly(kept: WebSocket | undefined): void {
    for (const timer of [this.pinger, this.doubter, this.watchdog]) clearTimeout(timer);
    this.doubter = this.watchdog = undefined;
    for (const socket of [this.socket, ...this.spares].filter((socket) => socket !== kept)) {
      socket.onopen = socket.onclose = socket.onmessage = null;
      socket.close();
    }
    this.spares = [];
  }

  private lose(): void {
    this.close();
    this.listener.lost();
  }
}
