import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect } from "@playwright/test";

const TARGET = process.env.CARGO_TARGET_DIR ?? resolve(import.meta.dirname, "../../../target");
export const BINARY = process.env.PARLOUR_BIN ?? join(TARGET, "debug/parlour");

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** The real binary, on a port of its own, and on a database of its own unless one is named. */
export class Server {
  port = 0;
  log = "";
  private readonly folder = mkdtempSync(join(tmpdir(), "parlour-e2e-"));
  private process?: ChildProcess;

  constructor(
    readonly flags: string[],
    public database = "",
    public binary = BINARY,
  ) {
    this.database ||= join(this.folder, "parlour.db");
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  async start(): Promise<void> {
    this.port ||= await freePort();
    const child = spawn(this.binary, [
      "--listen",
      `127.0.0.1:${this.port}`,
      "--database",
      this.database,
      ...this.flags,
    ]);
    this.process = child;
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text) => {
        this.log += text;
      });
    }
    await once(child, "spawn");
    await expect(async () => {
      expect(child.exitCode, this.log).toBeNull();
      expect((await fetch(`${this.url}/healthz`)).ok).toBe(true);
    }).toPass({ intervals: [50], timeout: 30_000 });
  }

  signal(name: NodeJS.Signals): void {
    this.process?.kill(name);
  }

  /** `kill -9` */
  kill(): Promise<void> {
    return this.stop("SIGKILL");
  }

  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
    if (this.process?.pid && this.process.kill(signal)) await once(this.process, "exit");
    this.process = undefined;
  }

  async restart(): Promise<void> {
    await this.kill();
    await this.start();
  }

  /** Needs the `sqlite3` program. */
  sql(statement: string): string {
    return execFileSync("sqlite3", ["-cmd", ".timeout 5000", this.database, statement], { encoding: "utf8" }).trim();
  }

  /** Changes the stored rooms as no player can. `path` is one of SQLite's JSON paths, `value` is SQL. */
  async rig(path: string, value: string): Promise<void> {
    await this.kill();
    this.sql(`UPDATE rooms SET state = json_replace(state, '${path}', ${value}), version = version + 1`);
    await this.start();
  }

  async dispose(): Promise<void> {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
