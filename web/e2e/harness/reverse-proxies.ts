import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { freePort, type Server } from "./server";

export interface Site {
  url: string;
  /** Stands for port 80. */
  plainPort: number;
  /** All that the proxy has logged so far. */
  log: () => string;
}

interface Place {
  folder: string;
  port: number;
  plainPort: number;
  nodes: string[];
}

/** Writes the shipped example with other nodes, ports and certificate, and returns the command that runs it. */
type Proxy = (place: Place) => [string, ...string[]];

const example = (name: string): string => readFileSync(join(import.meta.dirname, "../../../deploy", name), "utf8");

export const nginx: Proxy = ({ folder, port, plainPort, nodes }) => {
  const site = example("nginx.conf")
    .replace("server 127.0.0.1:8080;", nodes.map((node) => `server ${node};`).join(" "))
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace("listen 80;", `listen 127.0.0.1:${plainPort};`)
    .replaceAll("/etc/ssl/example.org", folder);
  const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path .;`);
  const alone = "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}";
  const config = `${alone} http { access_log access.log; ${folders.join("")}\n${site} }`;
  writeFileSync(join(folder, "nginx.conf"), config);
  return ["nginx", "-e", "stderr", "-c", "nginx.conf", "-p", folder];
};

export const caddy: Proxy = ({ folder, port, plainPort, nodes }) => {
  const alone = `admin off\ndefault_bind 127.0.0.1\nhttp_port ${plainPort}\nhttps_port ${port}\nauto_https disable_certs`;
  const config = example("Caddyfile")
    .replace(/^{$/m, `{\n${alone}`)
    .replace(/^example.org {$/m, "parlour.test {\ntls certificate.pem key.pem")
    .replace("reverse_proxy 127.0.0.1:8080", `reverse_proxy ${nodes.join(" ")}`);
  writeFileSync(join(folder, "Caddyfile"), config);
  return ["caddy", "run", "--config", "Caddyfile"];
};

/** Lends the address of a real proxy in front of the nodes. */
export async function behind(proxy: Proxy, servers: Server[], use: (site: Site) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "parlour-proxy-"));
  const [port, plainPort] = [await freePort(), await freePort()];
  const request = "req -x509 -nodes -subj /CN=parlour.test -addext subjectAltName=DNS:parlour.test -newkey rsa:2048";
  execFileSync("openssl", `${request} -keyout key.pem -out certificate.pem`.split(" "), {
    cwd: folder,
    stdio: "ignore",
  });
  const [program, ...args] = proxy({ folder, port, plainPort, nodes: servers.map(({ port }) => `127.0.0.1:${port}`) });
  const child = spawn(program, args, { cwd: folder, env: { PATH: process.env.PATH, HOME: folder } });
  let errors = "";
  child.stderr.on("data", (text) => {
    errors += text;
  });
  const accesses = join(folder, "access.log");
  const log = (): string => errors + (existsSync(accesses) ? readFileSync(accesses, "utf8") : "");
  try {
    await expect(async () => {
      expect(child.exitCode, errors).toBeNull();
      // Plain HTTP on a TLS port.
      expect((await fetch(`http://127.0.0.1:${port}`)).status).toBe(400);
    }).toPass({ timeout: 30_000 });
    await use({ url: `https://parlour.test:${port}/games`, plainPort, log });
  } finally {
    if (child.kill("SIGKILL")) await once(child, "exit");
    rmSync(folder, { recursive: true });
  }
}
