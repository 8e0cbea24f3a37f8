// Finds and starts Chromium.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const MAC_APPS = ["Chromium", "Google Chrome"].map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`);

/** @returns {string | undefined} $CHROMIUM, or else an installed Chromium or Chrome */
export function findBrowser() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command)));
  return process.env.CHROMIUM || [...onPath, ...MAC_APPS, chromium.executablePath()].find((path) => existsSync(path));
}

/** @returns {import("playwright-core").LaunchOptions} */
export function launchOptions() {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error("Chromium was not found. Install it, or set CHROMIUM to its path.");
  // Without a graphics card, plain software painting is much quicker than an emulated one.
  return { executablePath, args: ["--disable-gpu", "--disable-background-networking", "--disable-quic"] };
}

export function launch() {
  return chromium.launch(launchOptions());
}
