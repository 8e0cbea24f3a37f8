// Plays a whole game by random taps, keys, reloads, resizes and presses of Back, and checks the page after each.
import assert from "node:assert/strict";
import { brass } from "./playthrough.js";
import { control } from "./screen.js";

/** @typedef {import("./screen.js").Screen} Screen */
/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ moves: number, phase: string, players: { name: string, hand: string[] }[] }} Position */

const SIZES = [
  [1440, 900],
  [1024, 768],
  [768, 1024],
  [390, 844],
  [844, 340],
  [375, 553],
];
const KEYS =
  "Tab Shift+Tab Enter Enter Space Escape ArrowLeft ArrowRight ArrowUp ArrowDown PageUp PageDown 1 4 8 b n d s l c p u m t r h";
/** What takes a game forwards, best first. */
const ONWARD = [
  "dialog[open] .close",
  '[data-tap="leave-scoring"], [data-tap="hide"], [data-tap="back"], [data-tap="skip"]',
  ".bar .primary:not([aria-disabled]), [data-tap='seat:0']",
  ".map .offered, .chips .lit, .card.lit, .stack.lit",
  ".action[data-tap^=action]:not([aria-disabled])",
  ".bar .cancel",
];
const ANYTHING = ["button, [role=button], input:not([type=file]), summary"];
/** The steps without a move after which it must find its way back to the game, and after which it is stuck. */
const [LOST, STUCK] = [120, 600];
/** The steps that it may spend in another game, a lesson or the home screen. */
const EXCURSION = 12;
const ID = "id: monkey\n";

/** Mulberry32. @param {number} seed */
function generator(seed) {
  return () => {
    let mixed = Math.imul((seed = (seed + 0x6d2b79f5) | 0) ^ (seed >>> 15), seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/**
 * Runs in the page, from before its first paint: reports any hand that is drawn, however briefly, without its owner
 * having been the last to say who they are.
 * @param {{ id: string, alone: string | undefined }} game
 */
function guardHands({ id, alone }) {
  let holder = alone;
  const openSave = () => localStorage.getItem(`brass.game.${location.hash.replace(/^#game=|&.*/g, "")}`) ?? "";
  /** @param {Event} event */
  function listen({ target }) {
    const words = /** @type {Element} */ (target).closest("button")?.textContent ?? "";
    const named = words.match(/I’m (.+): show my hand/)?.[1];
    // Whoever plays another game has no place at this one's table.
    if (named) holder = openSave().includes(id) ? named : alone;
  }
  addEventListener("click", listen, true);
  new MutationObserver(() => {
    const hand = document.querySelector(".hand:not(.backs)")?.ariaLabel;
    const save = openSave();
    const isMadeUp = document.querySelector(".scratch");
    if (!hand || isMadeUp || !save.includes(id) || save.includes("progress: won")) return;
    if (hand !== `${holder}’s hand`) console.error(`${hand} was shown to ${holder ?? "whoever has the device"}`);
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

/**
 * Runs in the page: a point on one of the controls that a tap would reach, from the first group that has any.
 * @param {{ groups: string[], luck: number }} wanted
 * @returns {Point | undefined}
 */
function aim({ groups, luck }) {
  for (const selector of groups) {
    const points = [...document.querySelectorAll(selector)].flatMap((control) => {
      const box = control.getBoundingClientRect();
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      return box.width > 0 && control.contains(document.elementFromPoint(x, y)) ? [{ x, y }] : [];
    });
    if (points.length > 0) return points[Math.floor(luck * points.length)];
  }
  return undefined;
}

/** Runs in the page. */
function look() {
  const hand = document.querySelector(".hand:not(.backs)");
  return {
    alive: Boolean(document.querySelector("main:not(.recovery)")),
    address: location.hash.replace(/&.*/, ""),
    elsewhere: Boolean(document.querySelector(".scratch")),
    saves: Object.entries(localStorage).filter(([key]) => key.startsWith("brass.game.")),
    owner: hand?.ariaLabel?.replace("’s hand", ""),
    cards: [...(hand?.querySelectorAll(".card") ?? [])].map((card) => card.getAttribute("data-about")).sort(),
  };
}

export class Monkey {
  /** @type {Record<string, number>} */
  counts = {};
  /** @type {Map<string, Position>} what `brass replay` makes of each save met */
  replays = new Map();
  address = "";
  save = "";

  /**
   * @param {Screen} screen at the home screen
   * @param {number} seed
   */
  constructor(screen, seed) {
    this.screen = screen;
    this.page = screen.page;
    this.random = generator(seed);
  }

  /** @type {<T>(items: T[]) => T} */
  pick = (items) => items[Math.floor(this.random() * items.length)];

  /**
   * Plays to the end, and a little beyond.
   * @param {string} header a record with no moves and no id
   * @param {string} [alone] the name of its one person, who needs no hand-over
   */
  async play(header, alone) {
    await this.page.addInitScript(guardHands, { id: ID, alone });
    await this.screen.reload();
    await this.screen.import(header + ID);
    this.address = new URL(this.page.url()).hash;
    for (let [moves, idle, away, after] = [0, 1, 0, 0]; after < 100; idle++) {
      const { here, position } = await this.check();
      if (position.phase === "over") after++;
      if (position.moves !== moves || position.phase === "over") [moves, idle] = [position.moves, 1];
      if (idle > STUCK) assert.fail(`stuck after ${moves} moves at "${await this.screen.prompt()}"`);
      away = here ? 0 : away + 1;
      await (away > EXCURSION || idle % LOST === 0 ? this.comeBack() : this.step());
    }
    return this.counts;
  }

  async step() {
    const luck = this.random();
    /** @type {[number, string, () => Promise<unknown>][]} */
    const deeds = [
      [0.007, "reloads", () => this.screen.reload()],
      [0.02, "presses of Back", () => this.back()],
      [0.035, "resizes", () => this.resize()],
      [0.18, "keys", () => this.page.keyboard.press(this.pick(KEYS.split(" ")))],
      [0.25, "taps", () => this.tapAnywhere()],
      [0.52, "taps", () => this.tapOneOf(ANYTHING)],
      [1, "taps", () => this.tapOneOf(ONWARD)],
    ];
    const [, name, deed] = deeds.find(([share]) => luck < share) ?? deeds[0];
    this.counts[name] = (this.counts[name] ?? 0) + 1;
    await deed();
  }

  /** @param {string[]} groups */
  async tapOneOf(groups) {
    const point = await this.page.evaluate(aim, { groups, luck: this.random() });
    await (point ? this.screen.tapAt(point.x, point.y) : this.tapAnywhere());
  }

  tapAnywhere() {
    const { width, height } = this.page.viewportSize() ?? { width: 0, height: 0 };
    return this.screen.tapAt(this.random() * width, this.random() * height);
  }

  resize() {
    const [width, height] = this.pick(SIZES);
    return this.page.setViewportSize({ width, height });
  }

  async back() {
    await this.page.goBack();
    if (this.page.url() === "about:blank") await this.page.goForward();
    await this.screen.started();
  }

  /** Wherever it has got to, the page's own controls must lead home. */
  async comeBack() {
    for (let taps = 0; await this.screen.shows("dialog[open], main:not(.home)"); taps++) {
      if (taps > 20) assert.fail(`there is no way home from: ${await this.page.innerText("body")}`);
      // The menu is longer than a small screen.
      if (await this.screen.button("Home").count()) await this.screen.press("Home");
      else await this.tapOneOf(["dialog[open] .close", ".menu-tool", ".bar .cancel"]);
    }
    // An import finds the stored game, or brings it back if it was deleted.
    await this.screen.import(this.save);
    this.address = new URL(this.page.url()).hash;
    if (await this.screen.shows("dialog[open]")) await this.screen.press("Close");
    if (this.save.includes("play: link") && !this.save.includes("progress: won")) await this.claimEverySeat();
  }

  async claimEverySeat() {
    for (const name of ["Menu", "Change who plays here"]) await this.screen.press(name);
    const unclaimed = '[data-tap^="seat:"]:not([aria-pressed=true])';
    while (await this.screen.shows(unclaimed)) await this.screen.tap(unclaimed);
    await this.screen.tap(control("confirm"));
  }

  async check() {
    const seen = await this.page.evaluate(look);
    assert.deepEqual(this.screen.errors, []);
    assert.ok(seen.alive, "the page has stopped");
    for (const [, save] of seen.saves) {
      if (!this.replays.has(save)) this.replays.set(save, JSON.parse(brass(["replay", "-", "--json"], save)));
    }
    this.save = seen.saves.find(([key]) => key === this.address.replace("#game=", "brass.game."))?.[1] ?? this.save;
    const position = this.replays.get(this.save) ?? assert.fail("the game was not stored");
    const here = seen.address === this.address && !seen.elsewhere;
    // The command draws cards as soon as a turn's moves are made, and the page only at End turn.
    if (here && seen.owner && position.phase !== "over" && this.save.includes("open: 0\n"))
      assert.deepEqual(seen.cards, position.players.find(({ name }) => name === seen.owner)?.hand);
    return { here, position };
  }
}
