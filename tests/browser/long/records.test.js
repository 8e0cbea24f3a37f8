// Whole games through the screen. Between them they make every kind of choice.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { playRecord } from "../../../scripts/lib/playthrough.js";
import { casePath, DESKTOP, open, PHONE, SMALLEST, TABLET } from "../support.js";

/** Each game, its device, and where its player must overrule a preselection or answer a question. */
const GAMES = [
  ["staged-8-big-sale-2p", DESKTOP, ["beer", "merchant"]],
  ["made-03-sound-4p", TABLET, ["coal"]],
  ["made-37-debt-3p-intro", PHONE, []],
  ["made-35-trade-4p-intro", DESKTOP, []],
];

const CHOICES = {
  "a wild location": /^build .*card=wild-location/m,
  "a wild industry": /^build .*card=wild-industry/m,
  "two cubes": /^build .*coal=\S+,/m,
  "two rails": /^link .* and /m,
  "one stack developed twice": /^develop (\w+) \S+ and \1 /m,
  "five sales": /^sell( .* and){4}/m,
  "a merchant's beer": /beer=merchant/,
  "a brewery's beer": /^sell .*beer=\S+\.\d/m,
  "Gloucester's bonus": /bonus=/,
  scouting: /^scout/m,
  "a shortfall": /^liquidate/m,
};

test("the games below make every kind of choice", () => {
  const records = GAMES.map(([name]) => readFileSync(casePath(name), "utf8")).join("\n");
  for (const [choice, pattern] of Object.entries(CHOICES)) assert.match(records, pattern, choice);
});

for (const [name, usual, choices] of GAMES) {
  for (const device of [usual, SMALLEST]) {
    test(`${name} at ${device.viewport.width}x${device.viewport.height}`, async () => {
      const screen = await open(device);
      await playRecord(screen, casePath(name));
      for (const choice of choices) assert.ok(screen.chose.has(choice), choice);
    });
  }
}
