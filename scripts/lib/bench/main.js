// usage: main.js [NAME...]
import { launch } from "../browser.js";
import { SITE } from "../playthrough.js";
import { serve } from "../server.js";
import { loading } from "./loading.js";
import { memory } from "./memory.js";
import { idle, panning, taps } from "./playing.js";
import { rooms } from "./rooms.js";
import { thinking } from "./thinking.js";

const ALL = new Map(Object.entries({ loading, taps, panning, idle, memory, thinking, rooms }));
const names = process.argv.length > 2 ? process.argv.slice(2) : [...ALL.keys()];
const unknown = names.find((name) => !ALL.has(name));
if (unknown) {
  console.error(`error: ${unknown} is not one of ${[...ALL.keys()].join(", ")}`);
  process.exit(2);
}

const [site, browser] = await Promise.all([serve(SITE, { gzip: true }), launch()]);
try {
  console.log(`Chromium ${browser.version()}`);
  for (const name of names) await ALL.get(name)?.(browser, site.url);
} finally {
  await Promise.all([browser.close(), site.close()]);
}
