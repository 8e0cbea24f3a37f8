// Every screen and dialog: its sizes on every device, and its accessibility in both themes.
// With SHOTS set to a folder, it also saves a picture of each.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { draft } from "../../scripts/lib/moves.js";
import { takeDevice } from "../../scripts/lib/playthrough.js";
import { control } from "../../scripts/lib/screen.js";
import { answer, forgiveLostSockets, holdBots, listLessons, open, site, testCase, withBots } from "./support.js";

const NAMES = ["Bartholomew Featherstonehaugh", "Wilhelmina-Margarethe", "Christopher", "Alexandra"];
const { upTo, moves } = testCase("made-03-sound-4p");
const crowded = (count) =>
  NAMES.reduce((record, name, seat) => record.replace(`player: ${"ABCD"[seat]}\n`, `player: ${name}\n`), upTo(count));
/** Its id tells it from the game between people. */
const againstBots = (count) => withBots(crowded(count), "medium - medium medium\nid: bots");

/** Goes through the whole product, calling `look` at each thing shown, with the kind of table if it is one. */
async function tour(screen, look) {
  async function dialog(...buttons) {
    for (const name of buttons) await screen.press(name);
    await look(`the dialog ${buttons.at(-1).source?.slice(1) ?? buttons.at(-1)}`);
    await screen.press("Close");
  }
  await screen.import(crowded(109));
  await look("hand-over", "turn");
  await takeDevice(screen);
  await look("a turn", "turn");
  await screen.tap(control("action:develop"));
  await look("a question", "turn");
  for (const name of ["cancel", "action:scout"]) await screen.tap(control(name));
  await screen.tap(control("space:leek.1"));
  await look("a refusal", "turn");
  await screen.tap(control("cancel"));
  await draft(screen, moves[109]);
  await look("a confirmation", "turn");
  await screen.tap(control("confirm"));
  await look("the end of a turn", "turn");
  for (const name of ["Notes", "Hand over or end"]) await dialog("Menu", name);
  await screen.tap(control("network:1"));
  await look("a network", "turn");
  await screen.tap(".chips button:last-of-type");
  await look("a question in a dialog");
  await screen.press("Close");
  await dialog("Menu");
  await dialog(/^Markets and tiles/);
  for (const name of ["Log", "Mats", "Income track", "Cards", "Share", "Export game", "Import a game", "Settings"])
    await dialog("Menu", name);
  for (const name of ["Menu", "Carry on by link"]) await screen.press(name);
  await look("claiming seats", "turn");
  for (const name of ["seat:1", "confirm"]) await screen.tap(control(name));
  await look("waiting", "turn");
  await screen.visit(site.url);
  await look("home");
  await listLessons(screen);
  await screen.button(/Links and your network/).waitFor();
  await look("the lessons");
  await screen.press(/Links and your network/);
  await screen.page.waitForSelector(".coach");
  await look("a lesson", "lesson");
  await draft(screen, "link birmingham/dudley card=iron");
  await screen.tap(control("confirm"));
  await look("a wrong try in a lesson", "lesson");
  for (const name of ["Menu", "Rules"]) await screen.press(name);
  await screen.page.getByRole("searchbox").fill("pottery");
  await look("the reference");
  await screen.visit(site.url);
  await holdBots(screen);
  await screen.import(againstBots(109));
  await look("a bot thinking", "turn");
  await answer(screen, 0, { Moves: [] });
  await look("a bot that has failed", "turn");
  await screen.visit(site.url);
  await screen.import(withBots(upTo(0), "- - - -\ntips: on\nid: tips"));
  await takeDevice(screen);
  await screen.page.waitForSelector(".tip");
  await look("a tip", "turn");
  await screen.visit(site.url);
  await dialog("About");
  await screen.press(/^Play with friends/);
  await look("the question before a room");
  await screen.press("Make the room");
  await screen.page.getByRole("textbox", { name: "Your name" }).fill(NAMES[0]);
  await screen.press("Take a seat");
  await screen.page.getByText("No relay can be reached").waitFor();
  await look("a lobby");
  await screen.visit(site.url);
  await look("home, with a room");
  await study(screen, look);
  forgiveLostSockets([screen]);
}

/** The hints, the result, the review and the replay. The hints are made up from the game's own moves. */
async function study(screen, look) {
  const turn = (after, gap) => ({ gap, moves: moves.slice(after, after + 2) });
  await holdBots(screen);
  await screen.import(crowded(108).replace("\nplayer:", "\nhints: on\nid: hints\nplayer:"));
  await takeDevice(screen);
  await screen.press("Hint");
  await answer(screen, 0, { Advice: { turns: [turn(108, 0), turn(108, 2), turn(108, 11)], outlook: [] } });
  await screen.page.locator(".bar .say", { hasText: /Cards?: / }).waitFor();
  await look("a hint", "turn");
  await screen.press("Draft it");
  await look("a hint, drafted", "turn");
  await screen.tap(control("cancel"));
  for (const name of ["Menu", "Replay", "Previous round"]) await screen.press(name);
  await look("a replay", "turn");
  await screen.press(/^Try moves/);
  await look("an analysis board", "turn");
  await screen.page.evaluate(() => window.bots.release());
  await screen.press("Let the master reply");
  await screen.page.getByText(/^Best: /).waitFor();
  await look("an analysis, with the master", "turn");
  await screen.press("Variations");
  await look("the variations");
  await screen.press("Close");
  for (const name of ["Menu", "Home"]) await screen.press(name);
  await screen.import(againstBots(Infinity));
  await look("the result");
  await screen.press("Points");
  await look("the points");
  await screen.press("Review");
  await screen.page.locator(".summing-up .primary").waitFor({ timeout: 120_000 });
  await screen.press("Stop");
  await look("a review");
  await screen.tap(".summing-up .entry");
  await look("a costly turn");
  await screen.press(/^Better/);
  await look("a better turn");
  await screen.press("Find it yourself");
  await look("a mistake to try again", "turn");
  await screen.press("Hint");
  await look("a puzzle's hint", "turn");
  await screen.press("Show the answer");
  await screen.button("Analyse").waitFor();
  await look("a puzzle's answer", "turn");
  await screen.visit(site.url);
  await screen.import(`brass-save 1\n\n${againstBots(Infinity)}`);
  await screen.visit(site.url);
  await screen.press("Progress");
  await look("progress");
  for (const name of ["Close", "Puzzles"]) await screen.press(name);
  await screen.button(/^Beer/).waitFor();
  await look("the puzzles");
  await screen.press(/^Beer/);
  await look("a puzzle", "turn");
}

/** Runs in the page: whatever is too small, out of reach or cut off. */
function measure({ touch, inTurn }) {
  const faults = [];
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const shown = (selector) => [...scope.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const name = (element) => element.dataset.tap ?? element.ariaLabel ?? element.textContent;
  for (const element of touch ? shown("button, select, input:not(.spoken)") : []) {
    const { width, height } = element.getBoundingClientRect();
    // Eight cards, or a mat's eight levels, share the width of the smallest phone.
    if (height < 43.9 || width < (element.matches(".card, .slot") ? 40 : 43.9))
      faults.push(`${name(element)} is ${width}x${height}`);
  }
  for (const element of inTurn ? shown(".card, .action, .player, .bar .buttons button, .status button") : []) {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    if (left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5)
      faults.push(`${name(element)} is off screen`);
  }
  for (const box of [document.documentElement, ...shown("main, .dialog, .front, .ledger, .sheet")]) {
    if (box.scrollWidth > box.clientWidth + 1 && !box.matches(".home"))
      faults.push(`${box.className} scrolls sideways`);
    if ((inTurn || box === document.documentElement) && box.scrollHeight > box.clientHeight + 1)
      faults.push(`${box.className} scrolls`);
  }
  return faults;
}

/** Runs in the page: where the board is, and each of its places and names that is out of view, covered or small. */
function measureBoard(leastName) {
  const faults = [];
  const board = document.querySelector(".map .board");
  const names = board.querySelectorAll(".layer:not(.marks) :is(.town-name, .merchant-name)");
  if (names.length < 25) faults.push(`only ${names.length} names`);
  for (const part of [...board.querySelectorAll(".target"), ...names]) {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    const points = [left + 1, right - 1].flatMap((x) => [top + 1, bottom - 1].map((y) => [x, y]));
    if (!points.every(([x, y]) => board.contains(document.elementFromPoint(x, y))))
      faults.push(`${part.dataset.tap ?? part.textContent} is not wholly in view`);
  }
  for (const name of names) {
    const size = parseFloat(getComputedStyle(name).fontSize) * name.getScreenCTM().a;
    if (size < leastName) faults.push(`${name.textContent} is ${size} px`);
  }
  return { faults, place: JSON.stringify(board.getBoundingClientRect()) };
}

/** `leastName` is the size in px that a town's name must have. */
export function testSize(size, leastName) {
  test(`at ${size} the whole board stays in one place, a turn needs no scrolling and buttons are large`, async () => {
    const [width, height] = size.split("x").map(Number);
    const screen = await open({ viewport: { width, height }, hasTouch: width < 1280 });
    const faults = [];
    const places = {};
    await tour(screen, async (what, table) => {
      await screen.page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))));
      if (process.env.SHOTS) await screen.page.screenshot({ path: `${process.env.SHOTS}/${size} ${what}.png` });
      const found = await screen.page.evaluate(measure, { touch: screen.touch, inTurn: Boolean(table) });
      if (table) {
        const board = await screen.page.evaluate(measureBoard, leastName);
        if (board.place !== (places[table] ??= board.place)) found.push("the board has moved");
        found.push(...board.faults);
      }
      faults.push(...found.slice(0, 3).map((fault) => `${what}: ${fault}`));
    });
    assert.deepEqual(faults, []);
  });
}

export function testAxe(device, colorScheme) {
  test(`axe finds no WCAG 2.2 AA violation at ${device.viewport.width} px, ${colorScheme}`, async () => {
    const screen = await open({ ...device, colorScheme });
    assert.equal(await screen.page.getAttribute("html", "data-theme"), colorScheme === "dark" ? "dark" : "day");
    const faults = [];
    await tour(screen, async (what) => {
      if (await screen.page.evaluate(() => !window.axe)) await screen.page.evaluate(axe.source);
      const violations = await screen.page.evaluate(async () => {
        const options = {
          runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
          resultTypes: ["violations"],
        };
        // The map's artwork is hidden from screen readers, and has thousands of elements.
        const { violations } = await axe.run({ exclude: ["#sprites", ".layer:not(.targets)"] }, options);
        return violations.map(
          ({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)} ${nodes[0].failureSummary.slice(0, 220)}`,
        );
      });
      faults.push(...violations.map((violation) => `${what}: ${violation}`));
    });
    assert.deepEqual(faults, []);
  });
}
