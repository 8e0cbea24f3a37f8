// What the page works out for a player, and looking back.
import assert from "node:assert/strict";
import { test } from "node:test";
import { draft, makeMove, splitRecord } from "../../scripts/lib/moves.js";
import { brass, takeDevice } from "../../scripts/lib/playthrough.js";
import { control } from "../../scripts/lib/screen.js";
import { DESKTOP, open, passes, PHONE, playing, site, staged, stored, testCase } from "./support.js";

const card = (id) => `.card[data-about="${id}"]`;
const moveCounts = async (screen) =>
  Object.values(await stored(screen))
    .map((save) => splitRecord(save).moves.length)
    .toSorted();
/** Ada is to move in round 3 with cotton in Worcester, and a canal to its buyer. */
const TRADING = staged({
  canal: ["worcester dudley iron coal pottery nuneaton redditch walsall"],
  moves: [
    "loan card=pottery",
    "pass card=?",
    "build cotton worcester.1 card=worcester",
    "link gloucester/worcester card=nuneaton",
    ...passes(4),
  ],
});

test("a build, a link and a sale each take at most four taps, from any start", async () => {
  const screen = await playing(TRADING);
  const stack = (industry) => `.private ${control(`stack:${industry}`)}`;
  const ways = [
    ["built Coal mine I in Dudley", card("dudley"), control("space:dudley.1")],
    ["built Coal mine I in Dudley", control("space:dudley.1")],
    ["built Coal mine I in Dudley", stack("coal"), control("space:dudley.1")],
    ["built Coal mine I in Dudley", control("action:build"), control("space:dudley.1")],
    ["linked Birmingham – Worcester", control("route:birmingham/worcester"), card("iron")],
    ["linked Birmingham – Worcester", control("action:link"), control("route:birmingham/worcester"), card("iron")],
    ["sold cotton I from Worcester to Gloucester", control("space:worcester.1"), stack("iron"), card("iron")],
    ["sold cotton I from Worcester to Gloucester", control("action:sell"), stack("iron"), card("iron")],
  ];
  for (const [outcome, ...taps] of ways) {
    const before = screen.taps;
    for (const tap of [...taps, control("confirm")]) await screen.tap(tap);
    assert.ok(screen.taps - before <= 4);
    assert.match(await screen.page.textContent(".log li"), new RegExp(`^Ada ${outcome}`));
    await screen.tap(control("undo"));
  }
});

test("on a phone, a build starts from the mat", async () => {
  const screen = await playing(TRADING, PHONE);
  for (const name of ["Menu", "Mats", "Choose Coal mine I"]) await screen.press(name);
  await screen.tap(control("space:dudley.1"));
  assert.match(await screen.prompt(), /^Coal mine I in Dudley/);
});

test("the bar gives the price, the takings, the flip, the income and the next place before confirming", async () => {
  const moves = ["link birmingham/oxford card=?", "develop coal iron=market card=?"];
  const screen = await playing(staged({ canal: ["", "birmingham worcester"], moves }));
  await draft(screen, "build iron birmingham.3 coal=market card=birmingham");
  assert.equal(await screen.page.textContent(control("confirm")), "Build for £6leaves £13");
  assert.match(await screen.prompt(), /Sells 3 cubes for £4.*1st or 2nd next round/);
  assert.equal(await screen.page.locator(".haul").count(), 1);
  await screen.tap(control("confirm"));
  await makeMove(screen, "pass card=worcester");
  assert.match(await screen.prompt(), /1st or 2nd next round: Ada goes after you by spending £6 or more/);
});

test("a shortfall and a wasted wild get a warning, and no block", async () => {
  const moves = ["scout cards=coal,iron,pottery", "pass card=?"];
  const screen = await playing(staged({ canal: ["iron coal pottery dudley"], moves }));
  await draft(screen, "build coal dudley.1 card=wild-location");
  assert.match(await screen.prompt(), /Spends a wild card where Dudley would do/);
  await screen.tap(control("confirm"));
  assert.equal((await screen.standings())[0].money, 12);

  const { upTo, moves: debts } = testCase("made-37-debt-3p-intro");
  const trace = brass(["replay", "-", "--trace"], upTo(Infinity)).trim().split("\n").map(JSON.parse);
  const ruinous = debts.findIndex((_, index) => {
    const [before, after] = [trace[index], trace[index + 1]].map(({ players }) => players[trace[index].to_move]);
    return trace[index].actions_left === 2 && before.money + before.income >= 0 && after.money + after.income < 0;
  });
  const debtor = await playing(upTo(ruinous));
  await draft(debtor, debts[ruinous]);
  assert.match(await debtor.prompt(), /You would be £\d+ short when income is due/);
});

test("a tap on a player shows their network, and leads to their own hand after a question", async () => {
  const screen = await playing(TRADING);
  await screen.tap(control("network:0"));
  assert.match(await screen.prompt(), /Ada’s network: 2 places 2 VP if the era ended now: 0 scored \+ 2 for links/);
  assert.equal(await screen.page.locator(".outline").count(), 2);

  await screen.tap(control("network:1"));
  await screen.press("Ben’s hand");
  await screen.press("I’m Ben: show my hand");
  const { players } = JSON.parse(brass(["replay", "-", "--json"], TRADING));
  assert.deepEqual((await screen.read(".card", "data-about")).toSorted(), players[1].hand);
  await screen.press("Hide my hand");
  assert.equal(await screen.page.locator(".card:not(.back)").count(), 0);
});

test("the income track, the unseen cards and the switch for projected VP", async () => {
  const screen = await playing(TRADING);
  for (const name of ["Menu", "Income track"]) await screen.press(name);
  assert.match(
    await screen.page.textContent("dialog"),
    /Ada: −\u2060£3 a round, 1 space to −\u2060£2\. A loan would cut it to −\u2060£6, 3 spaces down/,
  );
  for (const name of ["Close", "Menu", "Cards"]) await screen.press(name);
  const unseen = (await screen.page.locator(".count-row b").allTextContents()).map(Number);
  // The deck, Ben's hand, and the two cards set aside.
  const { deck } = JSON.parse(brass(["replay", "-", "--json"], TRADING));
  assert.equal(
    unseen.reduce((a, b) => a + b),
    deck + 8 + 2,
  );

  for (const name of ["Close", "Menu", "Settings", "Night"]) await screen.press(name);
  await screen.page.getByRole("group", { name: "Projected VP" }).getByText("Off").click();
  await screen.reload();
  assert.equal(await screen.page.locator(".projected").count(), 0);
  assert.equal(await screen.page.getAttribute("html", "data-theme"), "dark");
});

test("late in the canal era, the tiles about to leave are marked", async () => {
  const late = (count) => staged({ canal: ["dudley"], moves: ["build coal dudley.1 card=dudley", ...passes(count)] });
  assert.equal(await (await playing(late(25))).page.locator(".leaving").count(), 0);
  const screen = await playing(late(29));
  assert.equal(await screen.page.locator(".leaving").count(), 1);
  assert.match((await screen.read(control("space:dudley.1"), "aria-label"))[0], /leaves the map/);
});

test("a log line shows its move, and the table can go back to that turn, keeping a copy", async () => {
  const screen = await playing(TRADING);
  await screen.press(/^Ada built Cotton mill I in Worcester/);
  assert.deepEqual(await screen.read('.target[aria-pressed="true"]', "data-tap"), ["space:worcester.1"]);
  assert.match((await screen.read(control("route:gloucester/worcester"), "aria-label"))[0], /open for a canal/);
  await screen.press("Go back to this turn");
  assert.match(await screen.page.textContent("dialog"), /Ada’s turn in round 2.*undoes 6 moves.*have been seen/);
  await screen.press("Go back");
  assert.match(await screen.prompt(), /^Pass the device to Ada/);
  assert.deepEqual(await moveCounts(screen), [2, 8]);
});

test("in a game by link, a take-back is declined, asked again and accepted", async () => {
  const url = brass(["link", "-", "--base", site.url], TRADING.replace("merchants:", "play: link\nmerchants:")).trim();
  const [ada, ben] = [await open(DESKTOP, url), await open(DESKTOP, url)];
  for (const name of ["seat:0", "confirm"]) await ada.tap(control(name));
  for (const name of ["seat:1", "confirm"]) await ben.tap(control(name));
  async function send(from, to) {
    for (const name of ["Menu", "Share"]) await from.press(name);
    const link = await from.page.getByLabel("Link", { exact: true }).inputValue();
    await from.press("Close");
    await to.page.goto("about:blank");
    await to.visit(link);
  }
  async function ask() {
    for (const name of [/^Ada built Cotton mill/, "Go back to this turn", "Ask the others"]) await ada.press(name);
    assert.ok(!(await ada.shows(control("reveal"))));
    await send(ada, ben);
    assert.match(await ben.prompt(), /^Go back to Ada’s turn in round 2.*In favour: Ada/);
  }

  await ask();
  await ben.press("Decline");
  await send(ben, ada);
  assert.match(await ada.page.textContent("dialog"), /not going back/);
  await ada.press("OK");
  assert.deepEqual([await moveCounts(ada), await moveCounts(ben)], [[8], [8]]);

  await ask();
  await ben.press("Accept");
  await send(ben, ada);
  assert.match(await ada.page.textContent("dialog"), /has gone back/);
  await ada.page.goto("about:blank");
  await ada.visit(url);
  assert.match(await ada.page.textContent("dialog"), /older copy/);
  assert.deepEqual(
    [await moveCounts(ada), await moveCounts(ben)],
    [
      [2, 8],
      [2, 8],
    ],
  );
});

test("a scoring is followed link by link and tile by tile, and a rematch keeps the players", async () => {
  const screen = await playing(testCase("made-03-sound-4p").upTo(Infinity));
  await screen.press("Next link or tile");
  assert.match(
    await screen.page.textContent(".explanation p"),
    /^D’s rail scores 5: 2 icons in Belper and 3 icons in Derby/,
  );
  await screen.tap(control("space:belper.3"));
  assert.equal(await screen.page.textContent(".explanation p"), "D’s Pottery I in Belper scores 10.");
  await screen.press("Rematch");
  assert.deepEqual((await screen.page.locator(".player .who b").allTextContents()).toSorted(), ["A", "B", "C", "D"]);
  assert.equal((await moveCounts(screen))[0], 0);
});

test("a move plays out on the map until the next tap, and not at all under reduced motion", async () => {
  const running = (screen) =>
    screen.page.evaluate(() => document.getAnimations().filter((animation) => animation.animationName).length);
  const still = await playing(TRADING);
  await makeMove(still, "build coal dudley.1 card=dudley");
  assert.equal(await running(still), 0);

  const screen = await playing(TRADING, { ...DESKTOP, reducedMotion: "no-preference" });
  await screen.page.evaluate(() =>
    document.styleSheets[0].insertRule(".cue { animation-play-state: paused !important }"),
  );
  await makeMove(screen, "sell worcester.1 to=gloucester.1 beer=merchant bonus=iron card=iron");
  assert.deepEqual(
    [...new Set(await screen.read(".cue", "class"))].toSorted(),
    ["carry", "flip-away", "flip-in", "hold", "under-flip"].map((cue) => `cue ${cue}`),
  );
  assert.ok((await running(screen)) > 0);
  await screen.tap(control("stall:oxford.1"));
  assert.equal(await running(screen), 0);
});

test("sounds are off until asked for, and the screen stays awake during a game", async () => {
  const screen = await open();
  await screen.page.evaluate(() => {
    Object.assign(window, { notes: 0, locks: 0 });
    OscillatorNode.prototype.start = () => window.notes++;
    OscillatorNode.prototype.stop = () => {};
    navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
  });
  const heard = () => screen.page.evaluate(() => [window.notes, window.locks]);
  await screen.import(TRADING);
  await takeDevice(screen);
  await makeMove(screen, "pass card=iron");
  assert.deepEqual(await heard(), [0, 1]);
  for (const name of ["Menu", "Settings"]) await screen.press(name);
  await screen.page.getByRole("group", { name: "Sounds" }).getByText("On").click();
  await screen.press("Close");
  await makeMove(screen, "pass card=coal");
  for (const name of ["Menu", "Home"]) await screen.press(name);
  assert.deepEqual(await heard(), [1, 0]);
});

test("a pinch zooms the map, and the next tap lands", async () => {
  const screen = await playing(TRADING, PHONE);
  const width = async () => (await screen.page.locator(".map .board").boundingBox()).width;
  const before = await width();
  const fingers = (apart) => [-1, 1].map((side) => ({ x: 195 + side * apart, y: 350 }));
  await screen.swipe(fingers(40), fingers(80));
  await screen.page.waitForFunction(
    (before) => document.querySelector(".map .board").offsetWidth > 1.5 * before,
    before,
  );
  await screen.tap(control("space:dudley.1"));
  assert.match(await screen.prompt(), /^Coal mine I in Dudley/);
});
