// A first and a return visit, on a slow phone and a slow line.
import { Screen } from "../screen.js";
import { PHONE, quantile, report, slowDown } from "./common.js";

const LINE = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const VISITS = 5;

/** Runs in the page: notes when the button that starts a game has been painted. */
function watch() {
  new MutationObserver((_, observer) => {
    if (!document.querySelector("form.setup button[type=submit]")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => performance.mark("playable")));
  }).observe(document, { childList: true, subtree: true });
}

/** @type {(context: import("playwright-core").BrowserContext, url: string) => Promise<number[]>} */
async function visit(context, url) {
  const page = await context.newPage();
  const devtools = await slowDown(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", LINE);
  await page.addInitScript(watch);
  await new Screen(page).visit(url);
  const times = await page.evaluate(async () => {
    await navigator.serviceWorker.ready;
    return ["first-contentful-paint", "playable"].map((name) => performance.getEntriesByName(name)[0].startTime);
  });
  await page.close();
  return times;
}

/** @type {import("./common.js").Bench} */
export async function loading(browser, url) {
  /** @type {number[][]} */
  const runs = [];
  // The first run only has the server compress its files.
  for (let run = 0; run <= VISITS; run++) {
    const context = await browser.newContext(PHONE);
    runs.push([...(await visit(context, url)), ...(await visit(context, url))]);
    await context.close();
  }
  const [painted, first, , again] = [0, 1, 2, 3].map((at) =>
    quantile(
      runs.slice(1).map((run) => run[at]),
      0.5,
    ),
  );
  report(painted, "ms", "to the first paint of a first visit (goal 1000)");
  report(first, "ms", "until a first visit is playable (goal 4000)");
  report(again, "ms", "until a return visit is playable (goal 1000)");
}
