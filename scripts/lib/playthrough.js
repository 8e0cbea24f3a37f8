// Plays a whole record through the screen, and checks the screen against the brass command.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { makeMove, splitRecord } from "./moves.js";
import { control } from "./screen.js";

/** @typedef {import("./screen.js").Screen} Screen */
/** @typedef {{ players: import("./screen.js").Standing[], to_move: number | null }} Position */

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SITE = join(ROOT, "dist");

/**
 * @param {string[]} args
 * @param {string} [input]
 */
export function brass(args, input) {
  const command = join(process.env.CARGO_TARGET_DIR ?? join(ROOT, "target"), "release", "brass");
  return execFileSync(command, args, { input, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 26 });
}

/** As the brass command has them, from before the first move, each with the seat that is then to move. @param {string} file */
export function standingsAfterEachMove(file) {
  /** @type {Position[]} */
  const trace = brass(["replay", file, "--trace"])
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return trace.map(({ players, to_move }) => ({
    seat: to_move,
    standings: players.map(({ money, income, vp }) => ({ money, income, vp })),
  }));
}

/**
 * Gets past an era's scoring and the hand-over, if they are showing.
 * @param {Screen} screen
 */
export async function takeDevice(screen) {
  for (const name of ["leave-scoring", "reveal"]) {
    if (await screen.shows(control(name))) await screen.tap(control(name));
  }
}

/**
 * @param {Screen} screen at the home screen
 * @param {string} file
 * @param {(stage: string) => Promise<unknown>} [look] called after each move and each turn
 */
export async function playRecord(screen, file, look) {
  const { header, moves } = splitRecord(brass(["record", file]));
  await screen.import(header);
  await playMoves(screen, file, look);
  assert.deepEqual(splitRecord(await screen.export()).moves, moves);
  assert.deepEqual(screen.errors, [], "the console showed errors");
}

/**
 * The same, with the game open at its start.
 * @type {(screen: Screen, file: string, look?: (stage: string) => Promise<unknown>) => Promise<void>}
 */
export async function playMoves(screen, file, look = async () => {}) {
  const { moves } = splitRecord(brass(["record", file]));
  const trace = standingsAfterEachMove(file);

  for (const [index, move] of moves.entries()) {
    try {
      await takeDevice(screen);
      await makeMove(screen, move);
      await look(`${index + 1}-moved`);
      if (await screen.shows(control("end-turn"))) {
        await screen.tap(control("end-turn"));
        await look(`${index + 1}-turn-ended`);
      }
      assert.deepEqual(await screen.standings(), trace[index + 1].standings);
    } catch (error) {
      throw new Error(`move ${index + 1}, ${move}: ${error instanceof Error ? error.message : error}`, {
        cause: error,
      });
    }
  }
}
