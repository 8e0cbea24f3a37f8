// The installed app: offline from a cold start, and moving to a new release.
import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { launchOptions } from "../../scripts/lib/browser.js";
import { makeMove, splitRecord } from "../../scripts/lib/moves.js";
import { brass, SITE, takeDevice } from "../../scripts/lib/playthrough.js";
import { control, Screen } from "../../scripts/lib/screen.js";
import { serve } from "../../scripts/lib/server.js";
import { seal } from "../../scripts/lib/site/release.js";
import { open, passes, scratch, site, staged } from "./support.js";

const readyOffline = (screen) => screen.page.waitForFunction(() => navigator.serviceWorker.controller);
const release = (screen) => screen.page.getAttribute("meta[name=release]", "content");

test("after one visit, a game is started, played, reloaded and linked with the server stopped", async (context) => {
  const profile = scratch(context);
  const host = await serve(SITE, { base: "/a/b/" });
  const requested = [];
  async function inBrowser(use) {
    const options = { ...launchOptions(), viewport: { width: 1440, height: 900 }, reducedMotion: "reduce" };
    const browser = await chromium.launchPersistentContext(profile, options);
    browser.on("request", (request) => requested.push(request.url()));
    try {
      const screen = await new Screen(await browser.newPage()).visit(host.url);
      await use(screen, await browser.newCDPSession(screen.page));
      assert.deepEqual(screen.errors, []);
    } finally {
      await browser.close();
    }
  }

  await inBrowser(async (screen, devtools) => {
    await readyOffline(screen);
    assert.deepEqual((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors, []);
  }).finally(host.close);

  await inBrowser(async (screen) => {
    await screen.page.getByLabel("Who plays as player 2").selectOption({ label: "Person" });
    await screen.press("Start game");
    await takeDevice(screen);
    await makeMove(screen, `loan card=${(await screen.read(".card", "data-about"))[0]}`);
    await screen.reload();
    assert.equal((await screen.standings())[0].money, 47);
    assert.ok(await screen.page.evaluate(async () => (await document.fonts.load("700 16px Besley")).length > 0));

    await screen.visit(brass(["link", "-", "--base", `${host.url}index.html?from=chat`], staged({ moves: passes(4) })));
    assert.equal(splitRecord(await screen.export()).moves.length, 4);
  });
  assert.deepEqual(
    requested.filter((url) => !url.replace("blob:", "").startsWith(new URL(host.url).origin)),
    [],
  );
});

test("the install button shows the browser's prompt, or the steps on iOS", async () => {
  const screen = await open();
  await screen.page.evaluate(() => {
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: () => (window.prompted = true) }));
  });
  await screen.press("Install the app");
  assert.equal(await screen.page.evaluate(() => window.prompted), true);

  const iphone = await open({ viewport: { width: 390, height: 844 }, hasTouch: true });
  await iphone.page.addInitScript(() => (navigator.standalone = false));
  await iphone.visit(site.url);
  await iphone.press("Install the app");
  assert.match(await iphone.page.textContent(".news"), /Add to Home Screen/);
});

test("a new release is offered, never taken by itself, and never mixed with the old", async (context) => {
  const [hosted, next] = [scratch(context), scratch(context)];
  cpSync(SITE, next, { recursive: true });
  let html = readFileSync(join(next, "index.html"), "utf8");
  for (const file of readdirSync(next).filter((name) => /^brass-web-/.test(name))) {
    renameSync(join(next, file), join(next, `next-${file}`));
    html = html.replaceAll(file, `next-${file}`);
  }
  writeFileSync(join(next, "index.html"), html.replace(/<meta (http-equiv|name="release")[^>]*>/g, ""));
  seal(next);

  cpSync(SITE, hosted, { recursive: true });
  const host = await serve(hosted);
  context.after(host.close);

  const screen = await open({ serviceWorkers: "allow" }, host.url);
  await readyOffline(screen);
  await screen.import(staged({ canal: ["iron"] }));
  const old = await release(screen);
  /** Looks for a release, as a return to the app does, and gives the state that its download ends in. */
  const check = () =>
    screen.page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      return new Promise((ended) => installing.addEventListener("statechange", () => ended(installing.state)));
    });

  // Half way through a deployment, the new worker is there and the rest is not.
  cpSync(join(next, "sw.js"), join(hosted, "sw.js"));
  assert.equal(await check(), "redundant");
  assert.equal(await screen.page.locator(".banner-line").count(), 0);

  rmSync(hosted, { recursive: true });
  cpSync(next, hosted, { recursive: true });
  writeFileSync(join(hosted, "index.html"), readFileSync(join(next, "index.html")).subarray(0, -2000));
  assert.equal(await check(), "redundant");

  cpSync(next, hosted, { recursive: true });
  await takeDevice(screen);
  assert.equal(await check(), "installed");
  await screen.page.getByText("A new release is ready").waitFor();
  await makeMove(screen, "loan card=iron");
  await screen.reload();
  assert.equal(await release(screen), old);

  await Promise.all([screen.page.waitForEvent("load"), screen.press("Update")]);
  await screen.page.waitForSelector(control("reveal"));
  assert.notEqual(await release(screen), old);
  assert.equal((await screen.standings())[0].money, 47);
  const loaded = await screen.page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname.slice(1)),
  );
  assert.ok(loaded.length > 2);
  assert.deepEqual(
    loaded.filter((file) => !readdirSync(next, { recursive: true }).includes(file)),
    [],
  );
});

const says = (screen, words) => screen.page.locator(".offline", { hasText: new RegExp(`^${words}`) }).waitFor();

test("a download that fails, and a cache that is deleted, are told of and made good", async (context) => {
  const hosted = scratch(context);
  cpSync(SITE, hosted, { recursive: true });
  rmSync(join(hosted, "licences.txt"));
  const host = await serve(hosted);
  context.after(host.close);
  const screen = await open({ serviceWorkers: "allow" }, host.url);
  await says(screen, "Not ready");
  cpSync(SITE, hosted, { recursive: true });
  await screen.page.evaluate(() => dispatchEvent(new Event("online")));
  await says(screen, "Ready");

  await screen.page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await screen.reload();
  await says(screen, "Ready");
  await host.close();
  await screen.reload();
  await says(screen, "Ready");
});

test("a second copy of the site under the first one's path is no new release", async (context) => {
  const hosted = scratch(context);
  for (const path of ["", "beta"]) cpSync(SITE, join(hosted, path), { recursive: true });
  const host = await serve(hosted);
  context.after(host.close);
  const screen = await open({ serviceWorkers: "allow" }, host.url);
  await readyOffline(screen);
  await screen.visit(`${host.url}beta/`);
  await screen.page.waitForFunction(() => navigator.serviceWorker.controller.scriptURL.includes("beta"));
  await says(screen, "Ready");
  assert.equal(await screen.page.locator(".banner-line").count(), 0);
});
