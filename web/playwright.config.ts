import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

function chromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  // The headless shell opens no windows, and so is the quickest.
  const found = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
  const path = process.env.CHROMIUM ?? found;
  if (!path) throw new Error("No Chromium on the PATH. Install it, or name the program in CHROMIUM.");
  return path;
}

// The workers inherit it. Node 20 has a WebSocket client only on request.
if (!globalThis.WebSocket) process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ""} --experimental-websocket`;

/** Chromium features. The flag replaces Playwright's own, so the last two lines repeat what matters of that. */
const UNWANTED = [
  // These load pages of their own for every new window, which doubles its cost.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,InitialWebUI,WebUIReloadButton",
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable",
  "LensOverlay,MediaRouter,PaintHolding,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch",
].join();

export default defineConfig({
  testDir: "e2e",
  projects: [
    { name: "chromium", testIgnore: ["engines/**", "release/**"] },
    { name: "upgrade", testMatch: "release/*.spec.ts" },
    { name: "engines", testMatch: "engines/*.spec.ts" },
  ],
  // Most tests wait more than they compute.
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  timeout: process.env.SCREENSHOTS ? 900_000 : 240_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 30_000,
    launchOptions: {
      executablePath: chromium(),
      // A name other than localhost makes a page an insecure context, as on a LAN.
      args: ["--host-resolver-rules=MAP parlour.test 127.0.0.1", "--no-proxy-server", `--disable-features=${UNWANTED}`],
    },
  },
});
