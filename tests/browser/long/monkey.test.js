// Whole games of random input. MONKEY_SEED tries other input.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Monkey } from "../../../scripts/lib/monkey.js";
import { SITE } from "../../../scripts/lib/playthrough.js";
import { serve } from "../../../scripts/lib/server.js";
import { DESKTOP, open, PHONE } from "../support.js";

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const header = (names, bots) =>
  `brass 1\n${names.map((name) => `player: ${name}\n`).join("")}seed: ${SEED}\nbots: ${bots}\n`;

for (const [table, device, record, alone] of [
  ["two people and a bot", DESKTOP, header(["Ada", "Watt", "Cleo"], "- easy -")],
  ["one person and a bot", PHONE, header(["Ada", "Watt"], "- medium"), "Ada"],
]) {
  test(`a monkey gets through a game of ${table}, and breaks nothing`, async (context) => {
    // Rooms are off, since what it checks of hands holds only on a shared device.
    const site = await serve(SITE, { relays: [] });
    context.after(() => site.close());
    const counts = await new Monkey(await open(device, site.url), SEED).play(record, alone);
    context.diagnostic(JSON.stringify(counts));
    assert.equal(Object.keys(counts).length, 5, "every kind of input was used");
  });
}
