// The body of scripts/check-relays. Each relay gets one room of the page's own making, with a whole game in it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { launch } from "./browser.js";
import { splitRecord } from "./moves.js";
import { ROOT, SITE } from "./playthrough.js";
import { accept, claim, gather } from "./rooms.js";
import { Screen } from "./screen.js";
import { serve } from "./server.js";

const { header, moves } = splitRecord(readFileSync(join(ROOT, "tests/cases/made-03-sound-4p.brass"), "utf8"));
const RECORD = header + moves.slice(0, -2).join("\n");

/** @param {string} file @returns {string[]} */
function readList(file) {
  try {
    const list = JSON.parse(new TextDecoder().decode(readFileSync(file)).trim() || "[]");
    if (Array.isArray(list) && list.every((url) => typeof url === "string")) return list;
    throw new Error('it must be a list of addresses, such as ["wss://relay.example"]');
  } catch (error) {
    console.error(`error: cannot read ${file}: ${error instanceof Error ? error.message : error}`);
    process.exit(2);
  }
}

/**
 * Says what is wrong with a relay, if anything is.
 * @param {import("playwright-core").Browser} browser
 * @param {string} relay
 */
async function faultOf(browser, relay) {
  const site = await serve(SITE, { relays: [relay] });
  const [host, guest] = [await Screen.open(browser, site.url), await Screen.blank(browser)];
  let [failing, refusal] = ["it is not an address that the page can use", ""];
  host.page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      if (/^\[\s*("OK".*false|"CLOSED"|"NOTICE")/.test(String(payload))) refusal = String(payload).slice(0, 200);
    }),
  );
  try {
    const link = await gather([host], RECORD);
    failing = "it cannot be reached, or did not keep the room for a device that came later";
    await accept(guest, link);
    await claim(guest, 0);
    failing = "it did not pass a message on to a device that was waiting";
    await host.button("Allow").waitFor();
    return undefined;
  } catch {
    return refusal ? `${failing}. It said ${refusal}` : failing;
  } finally {
    await Promise.all([host.close(), guest.close(), site.close()]);
  }
}

const relays = readList(process.argv[2]);
const browser = await launch();
let failed = 0;
for (const relay of relays) {
  const fault = await faultOf(browser, relay);
  console.log(fault ? `FAIL ${relay}: ${fault}` : `ok   ${relay}`);
  failed += Number(Boolean(fault));
}
await browser.close();
console.log(relays.length > 0 ? `${relays.length} tried, ${failed} failed` : "The list is empty, so rooms are off.");
process.exitCode = failed > 0 ? 1 : 0;
