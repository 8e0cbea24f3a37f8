// The body of scripts/play-record.
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { launch } from "./browser.js";
import { playRecord, SITE } from "./playthrough.js";
import { Screen } from "./screen.js";
import { serve } from "./server.js";

/** @returns {never} */
function usage() {
  console.error("usage: scripts/play-record [--viewport WxH] [--touch] [--shots DIR] FILE...");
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

const [site, browser] = await Promise.all([serve(SITE), launch()]);
let failed = 0;
for (const file of files) {
  const screen = await Screen.open(browser, site.url, { viewport: { width, height }, hasTouch });
  /** @param {string} stage */
  const look = async (stage) =>
    values.shots && screen.page.screenshot({ path: join(values.shots, `${basename(file, ".brass")}-${stage}.png`) });
  try {
    await playRecord(screen, file, look);
    console.log(`ok   ${file}`);
  } catch (error) {
    failed++;
    console.log(`FAIL ${file}: ${error instanceof Error ? error.message : error}`);
    screen.errors.forEach((line) => console.log(`     console: ${line}`));
    await look("failed");
  }
  await screen.close();
}
await Promise.all([browser.close(), site.close()]);
console.log(`${files.length} played, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
