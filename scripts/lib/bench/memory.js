// The heaps of the page and its worker, over ten games in a row.
import { control, Screen } from "../screen.js";
import { report } from "./common.js";

const GAMES = 10;
const RECORD = "brass 1\nplayer: A\nplayer: B\nplayer: C\nplayer: D\nseed: 1\nbots: expert hard medium easy\n";

/** Runs in the page: keeps hold of the WASM's memory, and has bots move at once. */
function prepare() {
  localStorage.setItem("brass.settings", '{"pace":"instant"}');
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...args) => {
    const made = await instantiate(...args);
    Reflect.set(window, "memory", Reflect.get(window, "memory") ?? made.instance.exports.memory);
    return made;
  };
}

/** Playwright gives no DevTools session for a worker, so this goes through the browser's.
 * @param {import("playwright-core").Browser} browser */
async function workerHeap(browser) {
  const devtools = await browser.newBrowserCDPSession();
  const { targetInfos } = await devtools.send("Target.getTargets");
  const targetId =
    targetInfos.find(({ type, url }) => type === "worker" && url.includes("brass-worker"))?.targetId ?? "";
  const { sessionId } = await devtools.send("Target.attachToTarget", { targetId, flatten: false });
  /** @type {Promise<{ usedSize: number }>} */
  const reply = new Promise((heard, failed) =>
    devtools.on("Target.receivedMessageFromTarget", ({ message }) => {
      const { id, result, error } = JSON.parse(message);
      if (id === 1) (error ? failed : heard)(error ?? result);
    }),
  );
  await devtools.send("Target.sendMessageToTarget", { sessionId, message: '{"id":1,"method":"Runtime.getHeapUsage"}' });
  const { usedSize } = await reply;
  await devtools.detach();
  return usedSize;
}

/** @type {import("./common.js").Bench} */
export async function memory(browser, url) {
  const screen = await Screen.open(browser, url);
  await screen.page.addInitScript(prepare);
  await screen.reload();
  await screen.import(RECORD);
  const devtools = await screen.page.context().newCDPSession(screen.page);
  for (let game = 1; game <= GAMES; game++) {
    await screen.page.locator(control("leave-scoring")).click({ timeout: 120_000 });
    await screen.button("Rematch").waitFor({ timeout: 120_000 });
    await devtools.send("HeapProfiler.collectGarbage");
    const parts = [
      (await devtools.send("Runtime.getHeapUsage")).usedSize,
      await screen.page.evaluate("memory.buffer.byteLength"),
      await workerHeap(browser),
      await screen.page
        .workers()[0]
        .evaluate(
          "import('./brass-worker.js').then((glue) => glue.default()).then(({ memory }) => memory.buffer.byteLength)",
        ),
    ].map((bytes) => bytes / 1e6);
    const { nodes } = await devtools.send("Memory.getDOMCounters");
    const detail = `JS and WASM of the page, then the worker: ${parts.map((mb) => mb.toFixed(1)).join(", ")}; ${nodes} nodes`;
    if ([1, 2, GAMES / 2, GAMES].includes(game))
      report(
        parts.reduce((sum, mb) => sum + mb),
        "MB",
        `of heap after game ${game} (goal 100 and flat; ${detail})`,
      );
    await screen.press("Rematch");
  }
  await screen.close();
}
