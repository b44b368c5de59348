import { execFileSync } from "node:child_process";
import { button, expect, joinAs, test } from "./harness";
import { behind, caddy, nginx } from "./harness/reverse-proxies";

const PUBLIC_URL = "https://example.org/games/";
/** Another address than the proxy's own, so that it stands out in a log. */
const VISITOR = "127.0.0.77";

test.use({ flags: ["--public-url", PUBLIC_URL, "--trusted-proxy", "127.0.0.1"] });

function curl(url: string, written: string): string {
  const flags = ["-sk", "--noproxy", "*", "--interface", VISITOR, "--connect-to", "::127.0.0.1:", "-o", "/dev/null"];
  return execFileSync("curl", [...flags, "-w", written, url], { encoding: "utf8" });
}

for (const [name, proxy] of Object.entries({ nginx, caddy })) {
  test(`pages, socket, QR code and large uploads work behind ${name}, which logs no address`, ({ party, server }) =>
    behind(proxy, [server], async (site) => {
      const anna = await party.hostBot("Anna", "photos");
      const page = await party.device({ ignoreHTTPSErrors: true });
      await page.goto(`${site.url}#${anna.code}`);
      await joinAs(page, "Ben");
      await expect(page.locator("[data-link]")).toHaveAttribute("data-link", "live");

      const upload = ([code, token, megabytes]: readonly [string, string | undefined, number]) =>
        fetch(`api/rooms/${code}/photos`, {
          method: "POST",
          headers: { authorization: `Bearer ${token}` },
          body: new Uint8Array(megabytes * 1e6),
        }).then((response) => response.headers.get("content-type"));
      expect(await page.evaluate(upload, [anna.code, anna.session.token, 29] as const)).toBe(
        "application/problem+json",
      );

      await anna.send({ type: "configure", game: "bluff" });
      await button(page, /Invite friends/).click();
      const qr = page.getByRole("dialog").getByRole("img", { name: `QR code for ${PUBLIC_URL}#${anna.code}` });
      await expect(qr).not.toHaveJSProperty("naturalWidth", 0);
      await page.keyboard.press("Escape");
      await anna.send({ type: "start" });
      await expect(page.getByRole("timer")).toBeVisible();

      const description = await page.evaluate(() => fetch("api/openapi.json").then((answer) => answer.json()));
      expect(description.servers).toEqual([{ url: "https://example.org/games" }]);
      expect(curl(`http://parlour.test:${site.plainPort}/games/`, "%{redirect_url}")).toMatch(/^https:.*\/games\/$/);
      await server.kill();
      expect(curl(`${site.url}/healthz`, "%{http_code}")).toBe("502");
      expect(site.log()).not.toContain(VISITOR);
    }));
}
