// What a plan needs, on the smallest screens and under a large font.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { draft, makeMove } from "../../scripts/lib/moves.js";
import { takeDevice } from "../../scripts/lib/playthrough.js";
import { control } from "../../scripts/lib/screen.js";
import { open, passes, playing, SMALLEST, staged, stored, testCase } from "./support.js";

const late = testCase("made-03-sound-4p");
const box = (screen, selector) => screen.page.locator(selector).boundingBox();
const hidesLines = (element) => element.scrollHeight > element.clientHeight + 1;

test("a zoom is kept through a move and into the next turn, until Whole map", async () => {
  const screen = await playing(staged({ canal: ["iron"] }), SMALLEST);
  const whole = await box(screen, ".map .board");
  const fingers = (apart) => [-1, 1].map((side) => ({ x: 187 + side * apart, y: 220 }));
  await screen.swipe(fingers(40), fingers(80));
  await screen.button("Whole map").waitFor();
  const zoomed = (await box(screen, ".map .board")).width;
  await makeMove(screen, "loan card=iron");
  await screen.tap(control("end-turn"));
  await takeDevice(screen);
  assert.equal((await box(screen, ".map .board")).width, zoomed);
  await screen.press("Whole map");
  await screen.page.waitForFunction(
    (top) => document.querySelector(".board").getBoundingClientRect().y === top,
    whole.y,
  );
  assert.deepEqual(await box(screen, ".map .board"), whole);
});

test("a finger beside a lit space takes it, and one between two is asked which", async () => {
  const screen = await playing(staged({ canal: ["dudley worcester"] }), SMALLEST);
  await screen.tap('.card[data-about="dudley"]');
  const mine = await box(screen, control("space:dudley.1"));
  await screen.tapAt(mine.x - 10, mine.y + mine.height);
  assert.match(await screen.prompt(), /^Coal mine I in Dudley/);

  await screen.tap(control("cancel"));
  await screen.tap('.card[data-about="worcester"]');
  const second = await box(screen, control("space:worcester.2"));
  await screen.tapAt(second.x - 0.5, second.y + second.height / 2);
  assert.deepEqual((await screen.read("dialog [data-tap^=space]", "data-tap")).toSorted(), [
    "space:worcester.1",
    "space:worcester.2",
  ]);
  await screen.tap(`dialog ${control("space:worcester.2")}`);
  assert.deepEqual(await screen.read('.target[aria-pressed="true"]', "data-tap"), ["space:worcester.2"]);
});

test("the markets and everyone's next tiles are one tap from a draft, and a whole mat fits the screen", async () => {
  const screen = await playing(late.upTo(109), SMALLEST);
  await draft(screen, late.moves[109]);
  const asked = await screen.prompt();
  await screen.press(/^Markets and tiles/);
  assert.equal((await screen.read("dialog .market", "class")).length, 2);
  assert.equal(await screen.page.locator("dialog tbody td").count(), 4 * 6);
  assert.equal(await screen.page.locator(".dialog").evaluate(hidesLines), false);
  for (const name of ["Close", "Menu", "Mats"]) await screen.press(name);
  assert.equal(await screen.page.locator(".dialog").evaluate(hidesLines), false);
  await screen.press("Close");
  assert.equal(await screen.prompt(), asked);
});

test("lines that do not fit leave a sign, until they have been scrolled to", async () => {
  const screen = await open(SMALLEST);
  await screen.import(late.upTo(108));
  const story = screen.page.locator(".recap .story");
  assert.ok(await story.evaluate(hidesLines));
  await screen.page.waitForSelector(".recap .more-below.due");
  const sign = await box(screen, ".recap .more-below");
  await screen.tapAt(sign.x + sign.width - 16, sign.y - 6);
  assert.ok(await story.evaluate((list) => list.scrollTop > 0), "a tap on the sign reads on");
  await story.evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await screen.page.waitForSelector(".recap .more-below:not(.due)");
});

test("the card that two rails would spend is in view beside Confirm", async () => {
  const screen = await playing(late.upTo(109), SMALLEST);
  await draft(screen, late.moves[109]);
  const [card, cancel] = [await box(screen, control("discard")), await box(screen, control("cancel"))];
  assert.ok(Math.abs(card.y - cancel.y) < 2 && card.x + card.width <= cancel.x);
});

test("every player's final score shows at once on the smallest screens", async () => {
  for (const viewport of [SMALLEST.viewport, { width: 844, height: 340 }]) {
    const screen = await playing(late.upTo(Infinity), { viewport, hasTouch: true });
    const [last, sheet] = [await box(screen, "tbody:last-child .total"), await box(screen, ".sheet")];
    assert.ok(last.y + last.height <= sheet.y + sheet.height);
  }
});

test("a log that was hidden at the hand-over has its sign too", async () => {
  const screen = await open({ viewport: { width: 1024, height: 700 }, hasTouch: true });
  await screen.import(late.upTo(108));
  await screen.page.waitForSelector(".recap .more-below.due");
  await takeDevice(screen);
  await screen.page.waitForSelector(".log .more-below.due");
});

test("text follows the browser's font size", async () => {
  const screen = await playing(staged({ canal: ["iron"] }));
  const sizes = () =>
    screen.page
      .locator(".card b, .action, .bar .say, .player .money, .status p")
      .evaluateAll((all) => all.map((text) => parseFloat(getComputedStyle(text).fontSize)));
  const usual = await sizes();
  const devtools = await screen.page.context().newCDPSession(screen.page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: 24 } });
  assert.ok((await sizes()).every((size, at) => size > 1.15 * usual[at]));
  await makeMove(screen, "loan card=iron");
});

for (const [zoom, width, height] of [
  [300, 455, 219],
  [400, 320, 180],
]) {
  test(`a turn is played on a laptop at ${zoom}% zoom`, async () => {
    const record = staged({ canal: ["dudley iron"], moves: passes(2) });
    const screen = await playing(record, { viewport: { width, height }, deviceScaleFactor: zoom / 100 });
    await makeMove(screen, "build coal dudley.1 card=dudley");
    await makeMove(screen, "link birmingham/dudley card=iron");
    await screen.tap(control("end-turn"));
    assert.match(await screen.prompt(), /^Pass the device to Ben/);
  });
}

test("the smallest home screen opens on its ways in, and one tap starts a game", async () => {
  const screen = await open(SMALLEST);
  await screen.press(/^Pass and play/);
  await screen.page.waitForSelector(control("reveal"));
  for (const name of ["Menu", "Home"]) await screen.press(name);
  for (const name of [
    /^Continue/,
    /^Play against bots/,
    /^Play with friends/,
    /^Pass and play/,
    /^Learn to play/,
    /link$/,
  ]) {
    const { y, height } = await screen.button(name).boundingBox();
    assert.ok(y + height <= SMALLEST.viewport.height, String(name));
  }
  await screen.press(/^Play against bots/);
  await screen.page.waitForSelector(".game");
  assert.equal(Object.values(await stored(screen)).filter((save) => /^bots: .*medium/m.test(save)).length, 1);
});

test("a result is saved as a picture", async () => {
  const screen = await playing(late.upTo(Infinity));
  const [download] = await Promise.all([screen.page.waitForEvent("download"), screen.press(/^Share a picture/)]);
  const png = await readFile(await download.path());
  assert.equal(png.toString("latin1", 1, 4), "PNG");
  // A canvas of one colour comes to a few KB.
  assert.ok(png.length > 50_000);
});
