// How long a turn takes to appear on another device, through a relay on this machine.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { makeMove, splitRecord } from "../moves.js";
import { ROOT, SITE } from "../playthrough.js";
import { Relay } from "../relay.js";
import { caughtUp, gather } from "../rooms.js";
import { control, Screen } from "../screen.js";
import { serve } from "../server.js";
import { DESKTOP, PHONE, quantile, report, slowDown } from "./common.js";

const [FIRST_MOVE, LAST_MOVE] = [4, 124];

/** Runs in the page: when its log next changes and has been painted. */
function nextChange() {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
    });
    observer.observe(document.querySelector(".map") ?? document, { subtree: true, childList: true });
    observer.observe(document.querySelector(".players") ?? document, { subtree: true, characterData: true });
  });
}

/** @type {import("./common.js").Bench} */
export async function rooms(browser) {
  const relay = await Relay.start();
  const site = await serve(SITE, { relays: [relay.url] });
  const { header, moves } = splitRecord(readFileSync(join(ROOT, "crates/bots/src/tests/expert.brass"), "utf8"));
  const screens = [];
  for (const device of [DESKTOP, DESKTOP, DESKTOP, DESKTOP, PHONE]) {
    screens.push(await Screen.open(browser, site.url, device));
  }
  const [players, table] = [screens.slice(0, 4), screens[4]];
  for (const screen of players) for (const name of ["Settings", "Instant", "Close"]) await screen.press(name);
  await gather(screens, header.replace(/^bots:.*\n/m, "") + moves.slice(0, FIRST_MOVE).join("\n"));
  await slowDown(table.page);

  const times = [];
  // After the first round, each turn of this game is two moves.
  for (let made = FIRST_MOVE; made < LAST_MOVE; made += 2) {
    let mover = players[0];
    for (const screen of screens) {
      await caughtUp(screen, made);
      if (await screen.shows(".bar.idle")) mover = screen;
    }
    for (const move of moves.slice(made, made + 2)) await makeMove(mover, move);
    if (!(await mover.shows(control("end-turn")))) break;
    const shown = table.page.evaluate(nextChange);
    await table.page.evaluate(() => undefined);
    const ended = Date.now();
    await mover.tap(control("end-turn"));
    times.push(Number(await shown) - ended);
  }
  const longest = quantile(times, 1).toFixed(0);
  report(quantile(times, 0.5), "ms", `from ending a turn to its first move on a table (longest ${longest}; goal 1000)`);
  await Promise.all([...screens.map((screen) => screen.close()), site.close(), relay.kill()]);
}
