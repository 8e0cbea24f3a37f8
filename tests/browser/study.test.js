// The replay, branches and hints.
import assert from "node:assert/strict";
import { test } from "node:test";
import { brass } from "../../scripts/lib/playthrough.js";
import { control } from "../../scripts/lib/screen.js";
import { lookBack, open, PHONE, playing, stored, testCase, withBots } from "./support.js";

const game = testCase("staged-8-big-sale-2p");
const whole = game.upTo(game.moves.length);
const text = (screen, selector) => screen.page.locator(selector).first().textContent();
const position = (screen) => text(screen, ".replay .title");
const cards = (screen) => screen.page.locator(".hand .card:not(.back)").allTextContents();

async function finished(options) {
  const screen = await open(options);
  await screen.import(whole);
  return screen;
}

async function pass(screen) {
  for (const name of ["action:pass", "card:0", "confirm"]) await screen.tap(control(name));
}

test("a replay steps and scrubs by pointer, keys and log, and shows no hand until the game is over", async () => {
  const screen = await playing(game.upTo(20));
  const trace = brass(["replay", "-", "--trace"], whole).trim().split("\n").map(JSON.parse);
  await screen.tap(control("action:loan"));
  const draft = await screen.prompt();
  await screen.press("Menu");
  await screen.press("Replay");
  for (const [key, moves] of [
    ["ArrowLeft", 19],
    ["Shift+ArrowLeft", 18],
    ["PageUp", 14],
    ["ArrowRight", 15],
  ]) {
    await screen.page.keyboard.press(key);
    assert.equal(await position(screen), `Move ${moves} of 20`);
    assert.deepEqual(await cards(screen), []);
  }
  const money = await screen.page.locator('.player[data-about="seat 0"] .money').textContent();
  assert.equal(money, `£${trace[15].players[0].money}`);
  const told = await text(screen, ".log [aria-current] .told > span");
  assert.ok((await screen.prompt()).startsWith(told), told);

  const { x, y, width, height } = await screen.page.locator(".replay input").boundingBox();
  await screen.drag({ x: x + width * 0.74, y: y + height / 2 }, { x: x + 1, y: y + height / 2 });
  assert.equal(await position(screen), "Move 0 of 20");
  await screen.press("Next round");
  assert.equal(await position(screen), "Move 2 of 20");
  await screen.page.keyboard.press("Escape");
  assert.equal(await screen.prompt(), draft);

  const over = await finished(PHONE);
  await over.press("Replay");
  await over.press("Next turn");
  assert.equal(await position(over), `Move 1 of ${game.moves.length}`);
});

test("a link opens at its move, and holds no hand while the game is unfinished", async () => {
  const screen = await playing(game.upTo(20));
  await lookBack(screen, 4);
  await screen.press("Link to this move");
  const link = await screen.page.locator("dialog input").inputValue();
  assert.equal(JSON.parse(brass(["replay", "-", "--json"], link)).players[0].hand, null);
  assert.equal(await position(await open(undefined, link)), "Move 3 of 20");
  const pasted = await open();
  await pasted.import(`Look: ${link}.`);
  assert.equal(await position(pasted), "Move 3 of 20");
});

test("a scratch board changes nothing, and playing on makes a game of its own", async () => {
  const screen = await playing(game.upTo(20));
  const [saves, hand] = [await stored(screen), await cards(screen)];
  await screen.press("Menu");
  await screen.press("Replay");
  await screen.press(/^Try moves/);
  assert.match(await text(screen, ".scratch"), /hidden cards are made up/);
  assert.deepEqual(await cards(screen), hand);
  await pass(screen);
  await pass(screen);
  await screen.tap(control("end-turn"));
  await pass(screen);
  await screen.press("Back to the game");
  assert.equal(await position(screen), "Move 20 of 20");
  assert.deepEqual(await stored(screen), saves);

  await screen.press("Previous round");
  await screen.press(/^Play on from here/);
  const [key] = Object.keys(saves);
  const { [key]: first, ...others } = await stored(screen);
  assert.equal(first, saves[key]);
  assert.deepEqual(
    Object.values(others).map((save) => JSON.parse(brass(["replay", "-", "--json"], save)).moves),
    [18],
  );
});

test("the points add up to the result", async () => {
  const screen = await finished();
  await screen.press("Points");
  const totals = await screen.page.locator(".sources tbody tr:nth-last-child(2) b").allTextContents();
  assert.deepEqual(
    totals.map(Number),
    JSON.parse(brass(["replay", "-", "--json"], whole)).players.map(({ vp }) => vp),
  );
});

test("hints are for one person by default, are never played, and show in the log", async () => {
  const pair = await playing(game.upTo(6));
  assert.equal(await pair.shows(control("hint:0")), false);
  await pair.press("Menu");
  await pair.press("Settings");
  await pair.tap('[aria-label="Hints"] button:first-child');
  await pair.press("Close");
  assert.ok(await pair.shows(control("hint:0")));

  const { to_move: seat } = JSON.parse(brass(["replay", "-", "--json"], game.upTo(6)));
  const screen = await open(PHONE);
  await screen.import(withBots(game.upTo(6), seat === 0 ? "- easy" : "easy -"));
  await screen.press("Hint");
  await screen.page.locator(".bar .say", { hasText: /Cards?: / }).waitFor();
  assert.match(await screen.prompt(), /\. Cards?: .*\. Second action: /);
  const hinted = await text(screen, ".bar .say > b");
  await screen.press("Draft it");
  assert.equal(await text(screen, ".bar .say > b"), hinted);
  assert.match(await screen.prompt(), /Second action: /);
  await screen.tap(control("cancel"));
  await pass(screen);
  await screen.press("Log");
  const lines = await screen.page.locator("dialog button.line-of").allTextContents();
  assert.deepEqual(
    lines.map((line) => line.includes("A hint was used")),
    [true, ...Array(6).fill(false)],
  );
});

test("the progress page counts finished games against each level", async () => {
  const { winners } = JSON.parse(brass(["replay", "-", "--json"], whole));
  const screen = await open();
  const seats = (bot, wins) => [0, 1].map((seat) => (winners.includes(seat) === wins ? "-" : bot)).join(" ");
  for (const [id, bots] of [seats("hard", true), seats("hard", false), seats("easy", true)].entries()) {
    await screen.visit(screen.page.url().split("#")[0]);
    // As a save, since a record from elsewhere does not count.
    await screen.import(`brass-save 1\n\n${withBots(whole, `${bots}\nid: g${id}`)}`);
  }
  await screen.visit(screen.page.url().split("#")[0]);
  await screen.press("Progress");
  assert.deepEqual(await screen.page.locator(".results li").allTextContents(), [
    "Against easy botsWon 1 of 1",
    "Against hard botsWon 1 of 2",
  ]);
});

test("the log follows the replay, and a finished game's controls stay on screen", async () => {
  const screen = await finished();
  await screen.press("Replay");
  await screen.press("Next round");
  const boxes = [".log .story", ".log [aria-current]", ".ways"].map((it) => screen.page.locator(it).boundingBox());
  const [log, line, ways] = await Promise.all(boxes);
  assert.ok(line.y >= log.y - 1 && line.y + line.height <= log.y + log.height + 1);
  assert.ok(ways.y + ways.height <= 900);
});

test("Back closes a dialog, then the replay, and only then leaves the game", async () => {
  const screen = await playing(game.upTo(20));
  for (const name of ["Menu", "Replay", "Rules"]) await screen.press(name);
  for (const gone of ["dialog[open]", ".replay"]) {
    assert.ok(await screen.shows(gone));
    await screen.page.goBack();
    await screen.page.waitForSelector(gone, { state: "hidden" });
    assert.equal((await cards(screen)).length > 0, gone === ".replay");
  }
  // What was closed by its own button takes no press of Back.
  for (const name of ["Menu", "Close"]) await screen.press(name);
  await screen.page.goBack();
  await screen.page.waitForSelector(".home");
});
