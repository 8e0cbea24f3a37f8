// The body of scripts/play-record.
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { launch } from "./browser.js";
import { playRecord, SITE, standingsAfterEachMove } from "./playthrough.js";
import { Relay } from "./relay.js";
import { playInRoom } from "./rooms.js";
import { Screen } from "./screen.js";
import { serve } from "./server.js";

/** @returns {never} */
function usage() {
  console.error("usage: scripts/play-record [--viewport WxH] [--touch] [--shots DIR] [--room] FILE...");
  process.exit(2);
}

function readArguments() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: {
        viewport: { type: "string", default: "1440x900" },
        touch: { type: "boolean" },
        shots: { type: "string" },
        room: { type: "boolean" },
      },
    });
  } catch {
    usage();
  }
}

const { values, positionals: files } = readArguments();
const [width, height] = (/^(\d+)x(\d+)$/.exec(values.viewport) ?? usage()).slice(1).map(Number);
if (files.length === 0) usage();
// Anything smaller than a laptop is a tablet or a phone.
const hasTouch = values.touch ?? Math.max(width, height) < 1280;

const relay = values.room ? await Relay.start() : undefined;
const [site, browser] = await Promise.all([serve(SITE, { relays: relay && [relay.url] }), launch()]);
let failed = 0;
for (const file of files) {
  /** @type {Screen[]} */
  const screens = [];
  /** @param {string} stage */
  const look = async (stage) => {
    for (const [seat, { page }] of values.shots ? screens.entries() : []) {
      const name = `${basename(file, ".brass")}-${stage}${relay ? `-seat-${seat + 1}` : ""}.png`;
      await page.screenshot({ path: join(values.shots ?? "", name) });
    }
  };
  try {
    const devices = relay ? standingsAfterEachMove(file)[0].standings.length : 1;
    while (screens.length < devices) {
      screens.push(await Screen.open(browser, site.url, { viewport: { width, height }, hasTouch }));
    }
    await (relay ? playInRoom(screens, file, { look }) : playRecord(screens[0], file, look));
    if (screens.some((screen) => screen.errors.length > 0)) throw new Error("the console showed errors");
    console.log(`ok   ${file}`);
  } catch (error) {
    failed++;
    console.log(`FAIL ${file}: ${error instanceof Error ? error.message : error}`);
    screens.flatMap((screen) => screen.errors).forEach((line) => console.log(`     console: ${line}`));
    await look("failed");
  }
  await Promise.all(screens.map((screen) => screen.close()));
}
await Promise.all([browser.close(), site.close(), relay?.kill()]);
console.log(`${files.length} played, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
