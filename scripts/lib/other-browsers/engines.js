// Firefox and WebKitGTK, each with as much of Playwright's page as a game needs.
import { execFileSync, spawn } from "node:child_process";
import { setTimeout as pause } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { serve } from "../server.js";

/** @typedef {{ page: any, version: () => Promise<string>, close: () => Promise<unknown> }} Engine */

const SIZE = { width: 1440, height: 900 };

/** @returns {Promise<Engine>} */
async function firefox() {
  const executablePath = execFileSync("which", ["firefox-esr"], { encoding: "utf8" }).trim();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, defaultViewport: SIZE });
  return { page: await browser.newPage(), version: () => browser.version(), close: () => browser.close() };
}

/** WebDriver has no events, so whatever is waited for is polled. @param {() => Promise<unknown>} holds */
async function until(holds) {
  for (const end = Date.now() + 30_000; !(await holds()); await pause(50))
    if (Date.now() > end) throw new Error(`gave up waiting for ${holds}`);
}

/** @returns {Promise<Engine>} */
async function webkit() {
  const freePort = await serve(".");
  await freePort.close();
  const driver = spawn("WebKitWebDriver", [`--port=${new URL(freePort.url).port}`], { stdio: "ignore" });
  let base = freePort.url;
  /** @type {(path: string, body?: object, method?: string) => Promise<any>} */
  async function call(path, body, method = body ? "POST" : "GET") {
    const { value } = await (await fetch(base + path, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await until(() => call("status").catch(() => false));
  const { sessionId, capabilities } = await call("session", { capabilities: {} });
  base += `session/${sessionId}`;
  await call("/window/rect", SIZE);

  /** @type {(run: Function, argument?: unknown) => Promise<any>} */
  const evaluate = (run, argument) =>
    call("/execute/sync", { script: `return (${run})(arguments[0])`, args: [argument ?? null] });
  /** @type {(x: number, y: number) => Promise<void>} */
  function click(x, y) {
    const move = { type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 0 };
    const actions = [move, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
    return call("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }
  const page = {
    evaluate,
    mouse: { click },
    goto: (/** @type {string} */ url) => call("/url", { url }),
    reload: () => call("/refresh", {}),
    screenshot: async () => Buffer.from(await call("/screenshot"), "base64"),
    waitForFunction: (/** @type {Function} */ holds) => until(() => evaluate(holds)),
    waitForSelector: (/** @type {string} */ selector) =>
      until(() => evaluate((/** @type {string} */ it) => !!document.querySelector(it), selector)),
    // Its console cannot be read.
    on() {},
    setDefaultTimeout() {},
  };
  return {
    page,
    version: async () => `WebKitGTK ${capabilities.browserVersion}`,
    close: () => call("", undefined, "DELETE").finally(() => driver.kill()),
  };
}

/** @type {Record<string, () => Promise<Engine>>} */
export const ENGINES = { firefox, webkit };
