import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Validator } from "@seriousme/openapi-schema-validator";
import { check, expect, test } from "./harness";

/** Runs the shell blocks of one section of the API's page against a server, and returns what they print. */
function follow(heading: string, url: string): string {
  const page = readFileSync(join(import.meta.dirname, "../../docs/api.md"), "utf8");
  const section = page.split(/^## /m).find((section) => section.startsWith(heading)) ?? "";
  const script = [...section.matchAll(/```sh\n(.*?)```/gs)].map((block) => block[1]).join("");
  const env = { ...process.env, no_proxy: "127.0.0.1" };
  const shell = ["-euo", "pipefail", "-c", script.replaceAll("http://localhost:8080", url)];
  return execFileSync("bash", shell, { encoding: "utf8", env, timeout: 200_000 });
}

test("the curl walk-through plays a round of Bluff", ({ server }) => {
  expect(follow("A round of Bluff", server.url)).toContain('{"Anna":1,"Ben":1}');
});

test("the example bot plays a game to its end", ({ server }) => {
  expect(follow("A bot", server.url)).toMatch(/^(Won|Lost) after \d+ shots\.$/m);
});

test("the API's description is valid OpenAPI", async ({ server }) => {
  const description = await (await fetch(`${server.url}/api/openapi.json`)).json();
  const validator = new Validator();
  expect(await validator.validate(description)).toEqual({ valid: true });
  expect(() => validator.resolveRefs()).not.toThrow();
});

test("the home page leads to the guide for hosts, with its pictures", async ({ party }) => {
  const page = await party.device();
  await page.goto("./");
  await page.getByRole("link", { name: "How to host" }).click();
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(["A party", "A class", "A big event"]);
  const widths = () =>
    page.locator("main img").evaluateAll((all) => all.map((picture) => (picture as HTMLImageElement).naturalWidth));
  await expect.poll(widths).toEqual([960, 960, 960]);
  await check(page, "guide");
});
