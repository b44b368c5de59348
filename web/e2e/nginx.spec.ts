import { test as base, button, expect, joinAs } from "./harness";
import { withNginx } from "./harness/nginx";

const PUBLIC_URL = "https://example.org/games/";

const test = base.extend<{ site: string }>({ site: ({ server }, use) => withNginx([server], use) });

test.use({ flags: ["--public-url", PUBLIC_URL, "--trusted-proxy", "127.0.0.1"] });

test("pages, socket, QR code and large uploads work behind nginx, with TLS, under /games/", async ({ party, site }) => {
  const anna = await party.hostBot("Anna", "photos");
  const page = await party.device({ ignoreHTTPSErrors: true });
  await page.goto(`${site}#${anna.code}`);
  await joinAs(page, "Ben");
  await expect(page.locator("[data-link]")).toHaveAttribute("data-link", "live");

  const upload = ([code, token, megabytes]: readonly [string, string | undefined, number]) =>
    fetch(`api/rooms/${code}/photos`, {
      method: "POST",
      headers: { authorization: `Bearer ${token}` },
      body: new Uint8Array(megabytes * 1e6),
    }).then((response) => response.headers.get("content-type"));
  expect(await page.evaluate(upload, [anna.code, anna.session.token, 29] as const)).toBe("application/problem+json");

  await anna.send({ type: "configure", game: "bluff" });
  await button(page, /Invite friends/).click();
  const qr = page.getByRole("dialog").getByRole("img", { name: `QR code for ${PUBLIC_URL}#${anna.code}` });
  await expect(qr).not.toHaveJSProperty("naturalWidth", 0);
  await page.keyboard.press("Escape");
  await anna.send({ type: "start" });
  await expect(page.getByRole("timer")).toBeVisible();
});
