// One server and one browser for each file of tests.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, before } from "node:test";
import { launch } from "../../scripts/lib/browser.js";
import { splitRecord } from "../../scripts/lib/moves.js";
import { brass, ROOT, SITE, takeDevice } from "../../scripts/lib/playthrough.js";
import { control, Screen } from "../../scripts/lib/screen.js";
import { serve } from "../../scripts/lib/server.js";

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };
/** An iPhone SE with Safari's bars. */
export const SMALLEST = { viewport: { width: 375, height: 553 }, hasTouch: true };

export let site;
let browser;
const screens = [];
const withoutRelay = new WeakSet();

before(async () => {
  // Under a sub-path, so that an absolute address anywhere in the site would fail.
  [site, browser] = await Promise.all([serve(SITE, { base: "/games/brass/" }), launch()]);
});
afterEach(async () => {
  const used = screens.splice(0);
  await Promise.all(used.map((screen) => screen.close()));
  const faults = (screen) =>
    screen.errors.filter((line) => !(withoutRelay.has(screen) && line.startsWith("WebSocket connection")));
  assert.deepEqual(used.flatMap(faults), []);
});
after(() => Promise.all([browser.close(), site.close()]));

/** A fresh browser profile. The test fails if its console shows an error. */
export async function blank(options = DESKTOP) {
  const screen = await Screen.blank(browser, options);
  screens.push(screen);
  return screen;
}

export const open = async (options = DESKTOP, url = site.url) => (await blank(options)).visit(url);

/** The browser itself reports each socket that cannot be opened, for as long as the page keeps trying. */
export const forgiveLostSockets = (screens) => screens.forEach((screen) => withoutRelay.add(screen));

/** A folder that goes when the test ends. */
export function scratch(context) {
  const folder = mkdtempSync(join(tmpdir(), "brass-test-"));
  context.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

export const casePath = (name) => join(ROOT, "tests/cases", `${name}.brass`);

/** A test game's header and moves, and its record up to some move. */
export function testCase(name) {
  const { header, moves } = splitRecord(readFileSync(casePath(name), "utf8"));
  return { header, moves, upTo: (count) => header + moves.slice(0, count).join("\n") };
}

/** The page with a record imported, and the hand of the player to move showing. */
export async function playing(record, options) {
  const screen = await open(options);
  await screen.import(record);
  await takeDevice(screen);
  return screen;
}

const DECK = `stafford stafford burton burton cannock cannock tamworth walsall wolverhampton wolverhampton coalbrookdale
  coalbrookdale coalbrookdale dudley dudley kidderminster kidderminster worcester worcester birmingham birmingham birmingham
  coventry coventry coventry nuneaton redditch coal coal iron iron iron iron brewery brewery brewery brewery brewery pottery
  pottery`.split(/\s+/);

/** The two-player deck, with these cards in Ada's and Ben's hands. */
function deck([ada = "", ben = ""]) {
  const rest = [...DECK];
  const hands = [ada, ben].map((hand) => hand.split(" ").filter(Boolean));
  for (const card of hands.flat()) rest.splice(rest.indexOf(card), 1);
  return [...hands.flatMap((hand) => [...hand, ...rest.splice(0, 8 - hand.length)]), ...rest].join(" ");
}

/** A two-player record. In a move, `card=?` stands for the first card that the position allows. */
export function staged({ canal = [], rail = [], moves = [] }) {
  let record = `brass 1\nplayer: Ada\nplayer: Ben\nmerchants: shrewsbury=any gloucester=cotton,blank oxford=goods,blank
canal-deck: ${deck(canal)}\nrail-deck: ${deck(rail)}\n`;
  for (const move of moves) {
    const legal = () => brass(["moves", "-"], record).split("\n");
    record += `${move.endsWith("?") ? legal().find((line) => line.startsWith(move.slice(0, -1))) : move}\n`;
  }
  return record;
}

export const passes = (count) => Array(count).fill("pass card=?");

/** The same address in another tab of the same profile. */
export async function anotherTab(screen) {
  const tab = await new Screen(await screen.page.context().newPage()).visit(screen.page.url());
  screens.push(tab);
  return tab;
}

/** The stored games, by key. */
export const stored = (screen) =>
  screen.page.evaluate(() =>
    Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith("brass.game."))),
  );

/** A record with a word for each seat: a bot's level, or "-". */
export const withBots = (record, bots) => record.replace("\nplayer:", `\nbots: ${bots}\nplayer:`);

/** Keeps the page's requests from its worker until `bots.release()`. Meanwhile `answer` can reply in its place. */
export const holdBots = (screen) =>
  screen.page.evaluate(() => {
    let worker;
    let held;
    let holding = true;
    const bots = (window.bots = {
      asked: [],
      release() {
        holding = false;
        held?.();
      },
      reply(request, reply) {
        const data = JSON.stringify({ Reply: [bots.asked[request].id, reply] });
        worker.dispatchEvent(new MessageEvent("message", { data }));
      },
    });
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        worker = this;
      }
      postMessage(message) {
        bots.asked.push(JSON.parse(message));
        held = () => super.postMessage(message);
        if (!holding) held();
      }
    };
  });

/** Replies to a held request, by its number, once it has been made. */
export async function answer(screen, request, reply) {
  await screen.page.waitForFunction((request) => window.bots.asked.length > request, request);
  await screen.page.evaluate(([request, reply]) => window.bots.reply(request, reply), [request, reply]);
}

export const furtherOptions = (screen) => screen.tap(".setup summary");

export async function setPace(screen, pace) {
  for (const name of ["Settings", pace, "Close"]) await screen.press(name);
}

/** Scrolls the log, which draws its older lines, and taps an entry. */
export async function lookBack(screen, entry) {
  await screen.page.locator(".log").hover();
  await screen.page.mouse.wheel(0, 1);
  await screen.page.waitForSelector(control(`move:${entry}`));
  await screen.tap(control(`move:${entry}`));
}

/** Opens the list of lessons, on a device that has begun none. */
export async function listLessons(screen) {
  for (const name of [/^Learn to play/, "Leave the lesson"]) await screen.press(name);
}
