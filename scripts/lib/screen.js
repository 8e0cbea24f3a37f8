// The page as a player meets it: real pointer input, aimed at what is on screen.
import { readFile } from "node:fs/promises";

/** @typedef {{ width: number, height: number }} Viewport */
/** @typedef {{ money: number, income: number, vp: number }} Standing */

/** @param {string} name what a control does, as its `data-tap` */
export const control = (name) => `[data-tap="${name}"]`;

export class Screen {
  /**
   * Opens the site in a browser profile of its own.
   * @param {import("playwright-core").Browser} browser
   * @param {string} url
   * @param {import("playwright-core").BrowserContextOptions} [options]
   */
  static async open(browser, url, options) {
    return (await Screen.blank(browser, options)).visit(url);
  }

  /**
   * @param {import("playwright-core").Browser} browser
   * @param {import("playwright-core").BrowserContextOptions} [options]
   */
  static async blank(browser, options = {}) {
    const context = await browser.newContext({
      viewport: { width: 1440, height: 900 },
      reducedMotion: "reduce",
      ...options,
    });
    return new Screen(await context.newPage(), options.hasTouch);
  }

  /**
   * @param {import("playwright-core").Page} page
   * @param {boolean} [touch]
   */
  constructor(page, touch = false) {
    this.page = page;
    this.touch = touch;
    this.taps = 0;
    /** The names of what `paste` uses, in the page's language. */
    this.importing = { button: "Import a game", field: "Link or record", open: "Open" };
    /** @type {import("playwright-core").CDPSession | undefined} */
    this.devtools = undefined;
    /** @type {Set<string>} the kinds of choice in which more than one option was met, and another taken */
    this.chose = new Set();
    /** @type {string[]} */
    this.errors = [];
    page.setDefaultTimeout(20_000);
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
    page.on("pageerror", (error) => this.errors.push(String(error)));
  }

  /** @param {string} url */
  async visit(url) {
    await this.page.goto(url);
    await this.started();
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  async started() {
    await this.page.waitForSelector("main");
  }

  close() {
    return this.page.context().close();
  }

  /**
   * Taps the middle of the first match that is showing, after dragging a zoomed map or scrolling a panel
   * to it if need be. It fails if anything else would take the tap.
   * @param {string} selector
   */
  async tap(selector) {
    for (let drags = 0; ; drags++) {
      const aim = await this.page.evaluate(aimAt, selector);
      if (!aim) throw new Error(`${selector} is not on screen; the bar says "${await this.prompt()}"`);
      if (aim.clear) return this.tapAt(aim.x, aim.y);
      if (!aim.map || drags === 8) throw new Error(`${selector} is covered by ${aim.cover}`);
      await this.dragTowards(aim.map, aim);
    }
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  async tapAt(x, y) {
    this.taps++;
    await (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /**
   * Drags the map so that a point comes towards the middle of its frame.
   * @param {{ x: number, y: number, width: number, height: number }} frame
   * @param {{ x: number, y: number }} point
   */
  async dragTowards(frame, point) {
    const from = { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
    /** @type {(distance: number, size: number) => number} */
    const within = (distance, size) => Math.max(-0.4 * size, Math.min(0.4 * size, distance));
    await this.drag(from, {
      x: from.x + within(from.x - point.x, frame.width),
      y: from.y + within(from.y - point.y, frame.height),
    });
  }

  /**
   * @param {{ x: number, y: number }} from
   * @param {{ x: number, y: number }} to
   */
  async drag(from, to) {
    if (this.touch) return this.swipe([from], [to]);
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 2 });
    await this.page.mouse.up();
  }

  /**
   * Moves one finger, or two for a pinch.
   * @param {{ x: number, y: number }[]} from
   * @param {{ x: number, y: number }[]} to
   */
  async swipe(from, to) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    await this.devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: from });
    await this.devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: to });
    await this.devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /**
   * The button with this name, in the open dialog if there is one.
   * @param {string | RegExp} name
   */
  button(name) {
    return this.page
      .locator("dialog[open], body:not(:has(dialog[open]))")
      .getByRole("button", { name, exact: true })
      .first();
  }

  /** @param {string | RegExp} name */
  async press(name) {
    await (this.touch ? this.button(name).tap() : this.button(name).click());
  }

  /** @param {string} selector */
  async shows(selector) {
    return (await this.read(selector, "data-tap")).length > 0;
  }

  /**
   * An attribute of every match that is showing.
   * @param {string} selector
   * @param {string} attribute
   */
  read(selector, attribute) {
    return this.page.evaluate(
      ([selector, attribute]) =>
        [...document.querySelectorAll(selector)]
          .filter((element) => element.checkVisibility())
          .map((element) => element.getAttribute(attribute) ?? ""),
      [selector, attribute],
    );
  }

  /** What the bar says. */
  prompt() {
    return this.page.evaluate(() =>
      [...document.querySelectorAll(".bar .say > :not(.spoken)")]
        .map((part) => part.textContent)
        .join("")
        .trim(),
    );
  }

  /** @returns {Promise<Standing[]>} by seat, from the players' panel or, on a scoring screen, the ledger */
  standings() {
    return this.page.evaluate(() => {
      /** @type {(text: string | null | undefined) => number[]} */
      const numbers = (text) =>
        (text?.replace(/[\u2060£]/g, "").match(/−?\d+/g) ?? []).map((n) => Number(n.replace("−", "-")));
      /** @type {Standing[]} */
      const standings = [];
      for (const row of document.querySelectorAll('[data-about^="seat "]')) {
        const figures = row.querySelectorAll(".money, .income b, .points b, .who small, td.total");
        const [money, income, vp] = [...figures].flatMap((figure) => numbers(figure.textContent));
        standings[numbers(row.getAttribute("data-about"))[0]] = { money, income, vp };
      }
      return standings;
    });
  }

  /**
   * Pastes a record into the import dialog, from the home screen.
   * @param {string} text
   */
  async paste(text) {
    await this.press(this.importing.button);
    await this.page.getByRole("textbox", { name: this.importing.field }).fill(text);
    await this.press(this.importing.open);
  }

  /** @param {string} text */
  async import(text) {
    await this.paste(text);
    await this.page.waitForSelector(".game, .scoring, dialog .problem:not(:empty)");
    const [problem] = await this.page.locator("dialog .problem").allTextContents();
    if (problem) throw new Error(`the import was refused: ${problem}`);
  }

  /** The open game's record, as the page saves it to a file. */
  async export() {
    await this.press("Menu");
    await this.press("Export game");
    const record = await this.download("Save as a file");
    await this.press("Close");
    return record;
  }

  /**
   * The text of the file that a button saves.
   * @param {string} name
   */
  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return readFile(await download.path(), "utf8");
  }
}

/**
 * Runs in the page.
 * @param {string} selector
 */
async function aimAt(selector) {
  // A player aims at what has been painted, and the map follows a change in its frame at the next paint.
  if (document.querySelector(selector)?.closest(".map")) {
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  }
  const element = [...document.querySelectorAll(selector)].find((match) => match.checkVisibility());
  if (!element) return undefined;
  const map = element.closest(".zoomed .viewport")?.getBoundingClientRect();
  if (!map) element.scrollIntoView({ block: "nearest", inline: "nearest" });
  const box = element.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  // A finger is not a point, so a choice at the very edge of the map is dragged further in.
  const around = map ? [-8, 0, 8].flatMap((dx) => [-8, 0, 8].map((dy) => [dx, dy])) : [[0, 0]];
  const covers = around
    .map(([dx, dy]) => document.elementFromPoint(x + dx, y + dy))
    .filter((top) => !element.contains(top));
  return {
    x,
    y,
    clear: covers.length === 0,
    cover: covers[0]?.outerHTML.slice(0, 120) ?? "the edge of the screen",
    map: map && { x: map.x, y: map.y, width: map.width, height: map.height },
  };
}
