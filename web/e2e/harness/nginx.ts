import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { freePort, type Server } from "./server";

/** Lends the address of a real nginx with the shipped example, in which only nodes, port and certificate are changed. */
export async function withNginx(nodes: Server[], use: (site: string) => Promise<void>): Promise<void> {
  const [folder, port] = [mkdtempSync(join(tmpdir(), "parlour-nginx-")), await freePort()];
  const certificate = "req -x509 -nodes -subj /CN=parlour.test -newkey rsa:2048 -keyout key.pem -out certificate.pem";
  execFileSync("openssl", certificate.split(" "), { cwd: folder, stdio: "ignore" });
  const example = readFileSync(join(import.meta.dirname, "../../../deploy/nginx.conf"), "utf8")
    .replace("server 127.0.0.1:8080;", nodes.map((node) => `server 127.0.0.1:${node.port};`).join(" "))
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll("/etc/ssl/example.org", folder);
  const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path .;`);
  const alone = "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}";
  writeFileSync(join(folder, "nginx.conf"), `${alone} http { access_log off; ${folders.join("")}\n${example} }`);
  const nginx = spawn("nginx", ["-e", "stderr", "-c", "nginx.conf", "-p", folder], { stdio: "inherit" });
  try {
    // Plain HTTP on a TLS port gets a 400.
    await expect(async () => expect((await fetch(`http://127.0.0.1:${port}`)).status).toBe(400)).toPass();
    await use(`https://parlour.test:${port}/games`);
  } finally {
    if (nginx.kill()) await once(nginx, "exit");
    rmSync(folder, { recursive: true });
  }
}
