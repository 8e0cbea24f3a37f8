// How long the worker takes over a turn, a hint and a review.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { splitRecord } from "../moves.js";
import { ROOT } from "../playthrough.js";
import { Screen } from "../screen.js";
import { askWorker } from "../worker.js";
import { quantile, report } from "./common.js";

/** @type {import("./common.js").Bench} */
export async function thinking(browser, url) {
  const record = readFileSync(join(ROOT, "crates/bots/src/tests/expert.brass"), "utf8");
  const { header, moves } = splitRecord(record);
  // After the first round, each turn of this game is two moves.
  const turns = [...moves.keys()].filter((made) => made >= 4 && made % 2 === 0);
  const screen = await Screen.open(browser, url);
  /** @param {object[]} requests */
  const time = async (requests) => (await screen.page.evaluate(askWorker, requests)).map(({ time }) => time);
  /** @type {Record<string, (record: string) => object>} */
  const asks = {
    "hard's turn": (record) => ({ Turn: { opponent: "hard", seed: 0, record } }),
    "the expert's turn": (record) => ({ Turn: { opponent: "expert", seed: 0, record } }),
    "the master's turn": (record) => ({ Turn: { opponent: "master", seed: 0, record } }),
    "a hint": (record) => ({ Hints: record }),
  };
  for (const [what, ask] of Object.entries(asks)) {
    const times = await time(turns.map((made) => ask(header + moves.slice(0, made).join("\n"))));
    report(quantile(times, 0.5), "ms", `for ${what}, at full speed (longest ${quantile(times, 1).toFixed(0)})`);
  }
  const [review] = await time([{ Review: { record, turns: [0, 1, 2, 3, ...turns] } }]);
  report(review / 1000, "s", "to review a four-player game, at full speed");
  await screen.close();
}
