// The body of scripts/other-browsers.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { makeMove, splitRecord } from "../moves.js";
import { brass, playMoves, ROOT, SITE, takeDevice } from "../playthrough.js";
import { control, Screen } from "../screen.js";
import { serve } from "../server.js";
import { ENGINES } from "./engines.js";

const GAME = join(ROOT, "tests/cases/made-01-sound-2p.brass");
const { values, positionals } = parseArgs({ allowPositionals: true, options: { shots: { type: "string" } } });
const { header, moves } = splitRecord(readFileSync(GAME, "utf8"));

for (const name of positionals.length > 0 ? positionals : Object.keys(ENGINES)) {
  const [site, browser] = await Promise.all([serve(SITE), ENGINES[name]()]);
  const screen = new Screen(browser.page);
  /** @param {string} record */
  async function open(record) {
    await screen.page.goto("about:blank");
    await screen.visit(brass(["link", "-", "--base", site.url], record).trim());
    await takeDevice(screen);
  }
  /** @param {string} stage */
  const look = async (stage) =>
    values.shots && writeFileSync(join(values.shots, `${name}-${stage}.png`), await screen.page.screenshot());
  try {
    await screen.visit(site.url);
    await screen.page.waitForFunction(() => document.querySelector(".offline")?.textContent?.startsWith("Ready"));
    await look("home");
    await open(header);
    await playMoves(screen, GAME, async (stage) => {
      if (stage === "50-moved") await look("table").then(() => screen.reload().then(() => takeDevice(screen)));
    });
    await look("scores");

    await site.close();
    await open(header.replace("\nplayer:", "\nid: bot\nbots: - expert\nplayer:"));
    await makeMove(screen, moves[0]);
    await screen.tap(control("end-turn"));
    await screen.page.waitForFunction(() => document.querySelector(".say")?.textContent?.includes("action 1 of 2"));
    assert.deepEqual(screen.errors, []);
    console.log(`ok   ${await browser.version()}: ${moves.length} moves with a reload, then the expert's turn offline`);
  } catch (error) {
    await look("failed");
    throw error;
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}
