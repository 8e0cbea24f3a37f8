// What real browsers do to a page: translate it, clear it, kill it, and lay a home bar over it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { makeMove } from "../../scripts/lib/moves.js";
import { control } from "../../scripts/lib/screen.js";
import { blank, furtherOptions, open, passes, PHONE, playing, site, staged, stored } from "./support.js";

test("text stays true on a page that the browser has translated", async () => {
  const record = staged({ canal: ["iron coal"], moves: passes(2) });
  const [translated, plain] = [await playing(record), await playing(record)];
  const translate = () => {
    const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter((it) => it.data.trim() && !it.parentElement.closest("font, svg")))
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
  };
  for (const name of ["action:loan", "confirm", "card:0", "action:pass", "confirm", "end-turn", "reveal"]) {
    await translated.page.evaluate(translate);
    for (const screen of [translated, plain]) await screen.tap(control(name));
    assert.equal(await translated.page.textContent("main"), await plain.page.textContent("main"), name);
  }
});

test("moves that never reached localStorage's file are there at the next visit", async () => {
  const screen = await playing(staged({ canal: ["iron"] }));
  const written = await stored(screen);
  await makeMove(screen, "loan card=iron");
  await screen.page.evaluate((written) => void Object.assign(localStorage, written), written);
  await screen.reload();
  await screen.page.locator(".player .money", { hasText: "47" }).waitFor();
});

test("when the site's data is cleared in mid-game, the game is stored again and no release is announced", async () => {
  const screen = await playing(staged({}));
  await screen.page.waitForFunction(() => navigator.serviceWorker.controller);
  const before = await stored(screen);
  const devtools = await screen.page.context().newCDPSession(screen.page);
  await devtools.send("Storage.clearDataForOrigin", { origin: new URL(site.url).origin, storageTypes: "all" });
  await screen.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  assert.deepEqual(await stored(screen), before);
  await screen.page.evaluate(() => navigator.serviceWorker.ready);
  for (const name of ["Menu", "Home"]) await screen.press(name);
  await screen.page.getByText("Ready to play offline.", { exact: true }).waitFor();
  assert.equal(await screen.page.locator(".banner-line").count(), 0);
});

test("no button lies under an iPhone's home bar", async () => {
  for (const viewport of [PHONE.viewport, { width: 844, height: 390 }]) {
    const screen = await playing(staged({}), { viewport, hasTouch: true });
    const devtools = await screen.page.context().newCDPSession(screen.page);
    await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { bottom: 34 } });
    async function assertClear(button) {
      await button.scrollIntoViewIfNeeded();
      const { y, height } = await button.boundingBox();
      assert.ok(y + height <= viewport.height - 34, await button.innerText());
    }
    await assertClear(screen.page.locator(control("undo")));
    await screen.tap(control("action:loan"));
    await assertClear(screen.page.locator(control("confirm")));
    await screen.tap(control("confirm"));
    for (const name of ["Menu", "Share"]) await screen.press(name);
    await assertClear(screen.button(/^Copy/));
  }
});

test("the app installed on iOS shares its files, and Safari itself warns of its seven days", async () => {
  for (const standalone of [true, false]) {
    const screen = await blank(PHONE);
    await screen.page.addInitScript((standalone) => {
      Object.assign(navigator, {
        standalone,
        canShare: () => true,
        share: async (data) => void (window.shared = data),
      });
    }, standalone);
    await (await screen.visit(site.url)).import(staged({}));
    for (const name of ["Menu", "Home"]) await screen.press(name);
    assert.equal(await screen.page.getByText("seven days").count(), standalone ? 0 : 1);
    if (standalone) {
      await screen.press("Export all");
      assert.match(await screen.page.evaluate(() => window.shared.files[0].text()), /^brass-games 1/);
    }
  }
});

test("only a drag from outside the page is an import", async () => {
  const screen = await open();
  const drag = (types) =>
    screen.page.evaluate((types) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", "Brass");
      for (const type of types) document.body.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true }));
    }, types);
  await drag(["dragstart", "drop", "dragend"]);
  assert.equal(await screen.page.locator("dialog[open]").count(), 0);
  await drag(["drop"]);
  assert.match(await screen.page.innerText("dialog .problem"), /neither a link/);
});

test("names that differ only in Unicode form are refused, and a very long one fits its button", async () => {
  const screen = await open(PHONE);
  await screen.page.getByLabel("Who plays as player 2").selectOption({ label: "Person" });
  await screen.page.getByLabel("Name of player 1").fill("Zo\u00eb");
  await screen.page.getByLabel("Name of player 2").fill("Zoe\u0308");
  await screen.press("Start game");
  assert.match(await screen.page.innerText(".setup .problem"), /Zoë/);
  await screen.page.getByLabel("Name of player 1").fill("W".repeat(100));
  await furtherOptions(screen);
  for (const name of ["As entered", "Start game"]) await screen.press(name);
  assert.match(await screen.page.title(), /^W+… to play/);
  const overflows = (button) => [button, ...button.querySelectorAll("b")].some((it) => it.scrollWidth > it.clientWidth);
  assert.equal(await screen.page.locator(control("reveal")).evaluate(overflows), false);
});
