// No game is ever lost.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { makeMove, splitRecord } from "../../scripts/lib/moves.js";
import { brass, ROOT, takeDevice } from "../../scripts/lib/playthrough.js";
import { control } from "../../scripts/lib/screen.js";
import { anotherTab, open, passes, playing, site, staged, stored, testCase } from "./support.js";

const rows = (screen) => screen.page.locator(".games li").allTextContents();
const position = (record) => brass(["replay", "-", "--json"], record);
const early = staged({ canal: ["iron coal"], moves: passes(2) });

async function goHome(screen) {
  await screen.press("Menu");
  await screen.press("Home");
}

test("the home screen lists every game, to continue, export, delete and bring back", async () => {
  const screen = await playing(testCase("made-22-debt-2p").upTo(Infinity));
  await goHome(screen);
  await screen.import(early);
  await goHome(screen);
  const listed = await rows(screen);
  assert.deepEqual(listed.toSorted(), [
    "A and BFinished · won by A and B · just now00",
    "Ada and BenCanal Era, round 2 · Ada to play · just now00",
  ]);
  await screen.page.getByRole("img", { name: /^Ben\b.* 0 VP/ }).waitFor();
  assert.equal(position(await screen.download("Export: Ada and Ben")), position(early));

  const before = await stored(screen);
  await screen.press("Delete: Ada and Ben");
  assert.equal(Object.keys(await stored(screen)).length, 1);
  await screen.press("Undo");
  assert.deepEqual(await stored(screen), before);
  await screen.press(/^Ada and Ben/);
  assert.equal(await screen.prompt(), "Pass the device to Ada Hands are hidden. The board stays open to everyone.");
});

test("all games go to one file, and a drop brings them to another device", async () => {
  const screen = await playing(testCase("made-03-sound-4p").upTo(50));
  await goHome(screen);
  await screen.import(early);
  await goHome(screen);
  const file = await screen.download("Export all");

  const other = await open();
  const dataTransfer = await other.page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "brass-games.txt"));
    return transfer;
  }, file);
  await other.page.dispatchEvent("main", "drop", { dataTransfer });
  assert.equal(await other.page.textContent(".news"), "2 games added.");
  assert.deepEqual(await stored(other), await stored(screen));
});

test("a damaged save and one from a later release are marked and untouched, and harm no other", async () => {
  const screen = await playing(early);
  const [sound] = Object.values(await stored(screen));
  const odd = {
    "brass.game.torn": sound.slice(0, -7),
    "brass.game.later": sound.replace("brass-save 1", "brass-save 2"),
  };
  await screen.page.evaluate((odd) => Object.assign(localStorage, odd), odd);
  await screen.visit(site.url);
  assert.equal((await rows(screen)).length, 3);
  assert.equal(await screen.download("Export: A game that cannot be read"), odd["brass.game.torn"]);
  await screen.press(/^A game from a later release/);
  assert.match(await screen.page.textContent(".news"), /Update the app/);
  await screen.press("OK");

  await screen.press(/^Continue/);
  await takeDevice(screen);
  await makeMove(screen, "loan card=iron");
  const after = await stored(screen);
  for (const [key, text] of Object.entries(odd)) assert.equal(after[key], text);
});

function fillStorage() {
  for (let size = 2 ** 22, index = 0; size >= 1;) {
    try {
      localStorage.setItem(`filler${index++}`, "x".repeat(size));
    } catch {
      size /= 2;
    }
  }
}

function blockStorage() {
  const get = () => {
    throw new DOMException("denied", "SecurityError");
  };
  Object.defineProperty(window, "localStorage", { get });
}

for (const [fault, cause] of [
  ["is full", fillStorage],
  ["blocks storage", blockStorage],
]) {
  test(`when the browser ${fault}, play goes on under a lasting warning with an export`, async () => {
    const screen = await open();
    await screen.page.addInitScript(cause);
    await screen.reload();
    await screen.import(early);
    await takeDevice(screen);
    await makeMove(screen, "loan card=iron");
    await goHome(screen);
    await screen.press(/^Continue/);
    await takeDevice(screen);
    await makeMove(screen, "pass card=coal");
    assert.match(await screen.page.textContent(".banner-line"), new RegExp(fault));
    assert.deepEqual(splitRecord(await screen.download("Export all")).moves.slice(2), [
      "loan card=iron",
      "pass card=coal",
    ]);
  });
}

test("persistent storage is asked for", async () => {
  const screen = await open();
  await screen.page.evaluate(() => (navigator.storage.persist = async () => (window.asked = true)));
  await screen.press("Start game");
  assert.equal(await screen.page.evaluate(() => window.asked), true);
});

test("a second tab follows the first, and hides its hand", async () => {
  const first = await playing(early);
  const second = await anotherTab(first);
  await takeDevice(second);
  await makeMove(first, "loan card=iron");
  await second.page.waitForSelector(control("reveal"));
  await takeDevice(second);
  await makeMove(second, "pass card=coal");
  await first.page.waitForSelector(control("reveal"));
  assert.deepEqual(splitRecord(await first.export()).moves.slice(2), ["loan card=iron", "pass card=coal"]);
});

test("when two tabs move at the same instant, both moves are kept", async () => {
  const first = await playing(early);
  const second = await anotherTab(first);
  // The second tab's view of storage lags, as it can for a moment between two processes.
  await second.page.evaluate(() => {
    const stale = { ...localStorage };
    const { getItem, setItem } = Storage.prototype;
    Storage.prototype.getItem = (key) => stale[key] ?? null;
    Storage.prototype.setItem = (key, value) => {
      Object.assign(Storage.prototype, { getItem, setItem });
      localStorage.setItem(key, value);
    };
  });
  await takeDevice(second);
  await makeMove(first, "loan card=iron");
  await makeMove(second, "pass card=coal");
  await first.page.waitForSelector(".news");
  const lastMoves = Object.values(await stored(first)).map((save) => splitRecord(save).moves.at(-1));
  assert.deepEqual(lastMoves.toSorted(), ["loan card=iron", "pass card=coal"]);
});

test("a panic shows the recovery screen, with the record to save", async () => {
  const screen = await playing(early);
  await makeMove(screen, "loan card=iron");
  await screen.page.evaluate(() => {
    localStorage.setItem("brass.career", '{"puzzles":{"1":{"solved":true}}}');
    document.createElementNS = () => {
      throw new Error("a fault in the browser");
    };
  });
  await screen.tap(control("action:link"));
  await screen.page.waitForSelector(".recovery");
  const recovered = await screen.download("Save this game");
  assert.equal(splitRecord(recovered).moves.at(-1), "loan card=iron");
  const all = await screen.download("Save all games");
  assert.match(all, /^brass-games 1\ngames: 1\ncareer: {"puzzles":.*}\n\n=== game \w+\nbrass-save 1/);
  assert.match(screen.errors.splice(0).join(), /panicked/);
  await screen.press("Start again");
  await screen.page.waitForSelector(".games li");
});

test("looking back changes nothing, and a canal bonus stays in the canal era after a reload", async () => {
  const { upTo } = testCase("staged-8-big-sale-2p");
  const screen = await playing(upTo(78));
  const before = await stored(screen);
  await screen.press("Menu");
  await screen.press("Canal Era scoring");
  const bonus = await screen.page.locator(".ledger .items small").allTextContents();
  assert.deepEqual(bonus, ["Merchants +4"]);
  const canal = await screen.standings();
  assert.deepEqual(await stored(screen), before);

  await screen.reload();
  await takeDevice(screen);
  await makeMove(screen, "loan card=brewery");
  await screen.tap(control("end-turn"));
  for (const [seat, { vp }] of canal.entries()) {
    assert.equal(await screen.page.locator(`tbody[data-about="seat ${seat}"] td`).first().textContent(), `${vp}`);
  }
});

test("storage that the first release wrote opens whole", async () => {
  const screen = await open();
  const entries = JSON.parse(readFileSync(join(ROOT, "tests/golden/storage-1.json"), "utf8"));
  await screen.page.evaluate((entries) => Object.assign(localStorage, entries), entries);
  await screen.reload();
  // Any change moves the settings to their new form.
  for (const name of ["Settings", "Slow", "Close"]) await screen.press(name);
  await screen.reload();
  assert.equal(await screen.page.getAttribute("html", "data-theme"), "dark");
  assert.equal(await screen.page.getByLabel("Name of player 2").inputValue(), "Émile");
  await screen.press(/^Learn to play/);
  for (const name of [/The aim.* resume/, /Overbuilding done/]) await screen.button(name).waitFor();
  for (const name of ["Close", /^Your turn/, "I’m Ann Lee: show my hand"]) await screen.press(name);
  assert.equal((await screen.standings())[0].money, 47);
  await screen.tap(control("undo"));
  assert.equal((await screen.standings())[0].money, 17);
});

test("200 finished games are all listed", async () => {
  const screen = await playing(testCase("made-03-sound-4p").upTo(Infinity));
  const [save] = Object.values(await stored(screen));
  await screen.page.evaluate((save) => {
    for (let copy = 1; copy < 200; copy++) localStorage.setItem(`brass.game.${copy}`, save);
  }, save);
  await screen.visit(site.url);
  assert.equal((await rows(screen)).length, 200);
});
