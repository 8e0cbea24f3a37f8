// Makes a record's moves on the screen. It knows the notation and the page's controls, and no rule.
import { control } from "./screen.js";

/** @typedef {import("./screen.js").Screen} Screen */
/** @typedef {{ words: string[], options: Record<string, string[]> }} Step */

const MOVE = /^(build|link|develop|sell|loan|scout|pass|liquidate)\b/;
/** The icon of each resource's chip in the bar. */
const CHIPS = { coal: "cube-coal", iron: "cube-iron", beer: "barrel" };

/**
 * Splits a strictly spelled record.
 * @param {string} text
 */
export function splitRecord(text) {
  const lines = text.split(/\r\n|\r|\n/);
  const first = lines.findIndex((line) => MOVE.test(line));
  return {
    header: lines.slice(0, first < 0 ? undefined : first).join("\n") + "\n",
    moves: lines.filter((line) => MOVE.test(line)).map((line) => line.replace(/#.*/, "").trim()),
  };
}

/** @param {string} line */
function parse(line) {
  const [verb, ...rest] = line.split(/\s+/);
  /** @type {Step[]} */
  const steps = [{ words: [], options: {} }];
  for (const word of rest) {
    const [key, value] = word.split("=");
    const step = steps[steps.length - 1];
    if (word === "and") steps.push({ words: [], options: {} });
    else if (value) step.options[key] = value.split(",");
    else step.words.push(word);
  }
  const { card, cards } = steps[steps.length - 1].options;
  return { verb, steps, cards: card ?? cards ?? [] };
}

/**
 * Enters a move, up to the point of confirming it.
 * @param {Screen} screen
 * @param {string} line
 */
export async function draft(screen, line) {
  const { verb, steps, cards } = parse(line);
  if (verb === "build") await chooseCards(screen, cards);
  if (verb !== "liquidate") await screen.tap(control(`action:${verb}`));

  for (const [index, { words, options }] of steps.entries()) {
    if (verb === "build") {
      await choose(screen, `space:${words[1]}`);
      if (await screen.shows(`.chips ${control(`stack:${words[0]}`)}`))
        await choose(screen, `stack:${words[0]}`, ".chips");
      await supply(screen, "coal", options.coal);
      await supply(screen, "iron", options.iron);
    } else if (verb === "link") {
      await choose(screen, `route:${words[0]}`);
      await supply(screen, "coal", options.coal, index);
      await supply(screen, "beer", options.beer);
    } else if (verb === "develop") {
      if (index > 0) await screen.tap(control("more"));
      if (await screen.shows(`.chips [data-tap^="stack:"]`)) await screen.tap(`.chips ${control(`stack:${words[0]}`)}`);
      await supply(screen, "iron", options.iron, index);
    } else if (verb === "sell") {
      await sell(screen, words[0], options);
    } else if (verb === "liquidate") {
      await choose(screen, `space:${words[0]}`);
    }
  }
  if (verb !== "build") await chooseCards(screen, cards);
}

/**
 * @param {Screen} screen
 * @param {string} line
 */
export async function makeMove(screen, line) {
  await draft(screen, line);
  await screen.tap(control("confirm"));
}

/**
 * Taps something, unless the page has already chosen it as the only option.
 * @param {Screen} screen
 * @param {string} name
 * @param {string} [within]
 */
async function choose(screen, name, within = "") {
  const selector = `${within} ${control(name)}`;
  if (!(await screen.shows(`${selector}[aria-pressed="true"]`))) await screen.tap(selector);
}

/**
 * @param {Screen} screen
 * @param {string[]} cards
 */
async function chooseCards(screen, cards) {
  if (cards.length === 0) return;
  // A phone puts the hand away once a card has been preselected.
  if (!(await screen.shows(".hand .card"))) await screen.tap(control("discard"));
  else if ((await screen.read('.card[aria-pressed="true"]', "data-about")).join() === cards.join()) return;
  for (const card of cards) {
    await screen.tap(`.card[data-about="${card}"]${cards.length > 1 ? ':not([aria-pressed="true"])' : ""}`);
  }
}

/**
 * @param {Screen} screen
 * @param {string} space
 * @param {Step["options"]} options
 */
async function sell(screen, space, { to: [stall], beer, bonus }) {
  await choose(screen, `space:${space}`);
  if (await screen.shows(`.chips [data-tap^="stall:"]`)) {
    screen.chose.add("merchant");
    await screen.tap(`.map ${control(`stall:${stall}`)}`);
  }
  await supply(screen, "beer", beer);
  if (bonus && (await screen.shows(`.chips [data-tap^="stack:"]`)))
    await screen.tap(`.chips ${control(`stack:${bonus[0]}`)}`);
}

/**
 * Changes the preselected sources, one chip after another, until they are the ones wanted.
 * @param {Screen} screen
 * @param {keyof typeof CHIPS} resource
 * @param {string[]} [sources]
 * @param {number} [first] how many chips of this resource belong to earlier steps
 */
async function supply(screen, resource, sources = [], first = 0) {
  const chips = `.chips [data-about^="${CHIPS[resource]} "]`;
  const wanted = [...sources];
  for (let index = first; wanted.length > 0; index++) {
    let source = (await screen.read(chips, "data-about"))[index]?.split(" ")[1];
    if (!wanted.includes(source)) {
      const change = (await screen.read(chips, "data-tap"))[index];
      if (!change) throw new Error(`the ${resource} is from ${source}, and cannot be changed to ${wanted}`);
      screen.chose.add(resource);
      await screen.tap(control(change));
      const offered = await screen.read('.chips [data-tap^="source:"]', "data-tap");
      source = wanted.find((source) => offered.includes(`source:${source}`)) ?? wanted[0];
      await screen.tap(control(source.includes(".") ? `space:${source}` : `source:${source}`));
    }
    wanted.splice(wanted.indexOf(source), 1);
  }
}
