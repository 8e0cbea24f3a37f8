// Prints the site's size in brotli. usage: size.js DIR
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";

const BUDGET_KB = 250;
/** What the first game needs. Licences and the like are never fetched. */
const NEEDED = /\.(html|css|js|wasm|woff2|svg)$/;

const site = process.argv[2];
const sizes = readdirSync(site, { recursive: true, encoding: "utf8" })
  .filter((file) => NEEDED.test(file) && statSync(join(site, file)).isFile())
  .map((file) => ({ file, kb: brotliCompressSync(readFileSync(join(site, file))).length / 1000 }))
  .sort((a, b) => b.kb - a.kb);
const total = sizes.reduce((sum, { kb }) => sum + kb, 0);

for (const { file, kb } of sizes.filter(({ kb }) => kb >= 5)) console.log(`${kb.toFixed(1).padStart(7)} KB  ${file}`);
console.log(`${total.toFixed(1).padStart(7)} KB  in all, with brotli (the budget is ${BUDGET_KB} KB)`);
if (total > BUDGET_KB) console.log(`${(total - BUDGET_KB).toFixed(1).padStart(7)} KB  over the budget`);
