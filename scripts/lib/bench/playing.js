// Taps, panning and idling, late in a crowded four-player game.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { draft, makeMove, splitRecord } from "../moves.js";
import { ROOT, takeDevice } from "../playthrough.js";
import { control, Screen } from "../screen.js";
import { DESKTOP, PHONE, quantile, report, slowDown } from "./common.js";

const { header, moves } = splitRecord(readFileSync(join(ROOT, "crates/bots/src/tests/expert.brass"), "utf8"));
/** The last three rounds. */
const LATE = moves.length - 24;

/** @type {(browser: import("playwright-core").Browser, url: string, device: typeof PHONE) => Promise<Screen>} */
export async function lateGame(browser, url, device) {
  const screen = await Screen.open(browser, url, { ...device, reducedMotion: "no-preference" });
  await screen.page.evaluate(() => navigator.serviceWorker.ready);
  await screen.import(header.replace(/^bots:.*\n/m, "") + moves.slice(0, LATE).join("\n"));
  await takeDevice(screen);
  return screen;
}

/** Runs in the page: the browser's own time from each tap to the paint after it. It reports none under 16 ms. */
function timeTaps() {
  /** @type {Map<number, number>} */
  const longest = new Map();
  const options = /** @type {PerformanceObserverInit} */ ({ type: "event", durationThreshold: 16 });
  new PerformanceObserver((list) => {
    for (const { interactionId: id, duration } of /** @type {any[]} */ (list.getEntries()))
      if (id) longest.set(id, Math.max(duration, longest.get(id) ?? 0));
  }).observe(options);
  return longest;
}

/** Waits as a player would, for the paint and for what a move sets in motion. */
export class Unhurried extends Screen {
  /** @type {(x: number, y: number) => Promise<void>} */
  async tapAt(x, y) {
    await super.tapAt(x, y);
    await this.page.evaluate(async () => {
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted, 200)));
      const cues = [...document.querySelectorAll(".cue, .running")].flatMap((cue) => cue.getAnimations());
      await Promise.allSettled(cues.map((animation) => animation.finished));
    });
  }
}

/** @type {(screen: Screen, play: () => Promise<void>) => Promise<number[]>} the time of each tap that `play` makes */
async function timesOf(screen, play) {
  await slowDown(screen.page);
  const longest = await screen.page.evaluateHandle(timeTaps);
  await play();
  const slow = await longest.evaluate((times) => [...times.values()]);
  await screen.close();
  return [...slow, ...Array(Math.max(0, screen.taps - slow.length)).fill(16)];
}

/**
 * The least that a tap can take here: the median on a page whose one button counts its taps.
 * @type {(browser: import("playwright-core").Browser, device: typeof PHONE) => Promise<number>}
 */
async function floor(browser, device) {
  const { page } = await Screen.blank(browser, { ...device, reducedMotion: "no-preference" });
  await page.setContent('<meta name="viewport" content="width=device-width"><button onclick="this.textContent++">0');
  const screen = new Unhurried(page, device.hasTouch);
  const times = await timesOf(screen, async () => {
    while (screen.taps < 40) await screen.tap("button");
  });
  return quantile(times, 0.5);
}

/** @type {(screen: Screen) => Promise<void>} */
export async function playLateRounds(screen) {
  for (const move of moves.slice(LATE, -2)) {
    await makeMove(screen, move);
    if (await screen.shows(control("end-turn"))) await screen.tap(control("end-turn"));
    await takeDevice(screen);
  }
}

/** @type {import("./common.js").Bench} */
export async function taps(browser, url) {
  for (const [name, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
    const least = await floor(browser, device);
    const screen = new Unhurried((await lateGame(browser, url, device)).page, device.hasTouch);
    const times = await timesOf(screen, () => playLateRounds(screen));
    const [median, most] = [0.5, 0.95].map((share) => quantile(times, share));
    report(least, "ms", `for a tap to paint on a page with one button, ${name}`);
    report(
      median,
      "ms",
      `for the median of ${times.length} taps: ${(median / least).toFixed(1)} times that (goal 2.5)`,
    );
    report(
      most,
      "ms",
      `for 95% of them: ${(most / least).toFixed(1)} times (goal 4; longest ${quantile(times, 1)} ms)`,
    );
  }
}

/** @type {import("./common.js").Bench} */
export async function panning(browser, url) {
  const screen = await lateGame(browser, url, PHONE);
  /** @type {(apart: number) => { x: number, y: number }[]} */
  const fingers = (apart) => [-1, 1].map((side) => ({ x: 195 + side * apart, y: 300 }));
  await screen.swipe(fingers(40), fingers(80));
  await screen.page.waitForSelector(".zoomed");
  const devtools = await slowDown(screen.page);
  const frames = await screen.page.evaluateHandle(() => {
    /** @type {number[]} */
    const times = [];
    const board = /** @type {Element} */ (document.querySelector(".map .board"));
    // Only a frame in which the map has moved counts.
    let last = "";
    requestAnimationFrame(function count(now) {
      if (last !== (last = board.getAttribute("style") ?? "")) times.push(now);
      requestAnimationFrame(count);
    });
    return times;
  });
  const rates = [];
  for (const way of [1, -1, 1, -1, 1, -1]) {
    await frames.evaluate((times) => void times.splice(0));
    const swipe = { x: 195 - 90 * way, y: 330, xDistance: 180 * way, yDistance: 40 * way, speed: 200 };
    await devtools.send("Input.synthesizeScrollGesture", { ...swipe, gestureSourceType: "touch" });
    rates.push(await frames.evaluate((times) => (1000 * (times.length - 1)) / (Math.max(...times) - times[0])));
  }
  report(quantile(rates, 0.5), "fps", "while panning the map, phone (goal 55)");
  await screen.close();
}

/** Plays on until a move's cubes are shown travelling along links. @param {Screen} screen */
async function draftWithHaul(screen) {
  for (const move of moves.slice(LATE)) {
    await draft(screen, move);
    if (await screen.shows(".haul")) return;
    await screen.tap(control("confirm"));
    if (await screen.shows(control("end-turn"))) await screen.tap(control("end-turn"));
    await takeDevice(screen);
  }
  throw new Error("no move has a haul");
}

/** @type {import("./common.js").Bench} */
export async function idle(browser, url) {
  const SECONDS = 5;
  const screen = await lateGame(browser, url, DESKTOP);
  const devtools = await screen.page.context().newCDPSession(screen.page);
  await devtools.send("Performance.enable");
  const busy = async () =>
    (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN;
  for (const state of ["at the start of a turn", "with a move awaiting confirmation"]) {
    await screen.page.waitForTimeout(6000);
    const before = await busy();
    await screen.page.waitForTimeout(1000 * SECONDS);
    report((100 * ((await busy()) - before)) / SECONDS, "%", `of a core for a page left idle ${state} (goal 0)`);
    if (state.startsWith("at")) await draftWithHaul(screen);
  }
  await screen.close();
}
