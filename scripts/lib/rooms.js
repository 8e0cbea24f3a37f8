// Rooms through the screen: one browser profile a device.
import assert from "node:assert/strict";
import { makeMove, splitRecord } from "./moves.js";
import { brass, standingsAfterEachMove } from "./playthrough.js";
import { control } from "./screen.js";

/** @typedef {import("./screen.js").Screen} Screen */

/** The link in the open dialog, or in the lobby. @param {Screen} screen */
export const shownLink = (screen) => screen.page.getByRole("textbox", { name: "Link", exact: true }).inputValue();

/** Opens an invitation, on a device that has been in no room. @type {(screen: Screen, link: string) => Promise<void>} */
export async function accept(screen, link) {
  await screen.visit(link);
  await screen.press("Join");
}

/** @type {(screen: Screen, seat: number) => Promise<void>} */
export async function claim(screen, seat) {
  await screen.page.waitForSelector(control(`seat:${seat}`));
  await screen.tap(control(`seat:${seat}`));
  await screen.tap(control("confirm"));
}

/**
 * Moves a record into a room, from the first device, and gives its invitation. Each device takes the seat of its
 * number, and any further one is a table.
 * @param {Screen[]} screens at the home screen
 * @param {string} record
 */
export async function gather(screens, record) {
  const [host] = screens;
  await host.import(record);
  for (const name of ["Menu", "Move into a room", "Make the room"]) await host.press(name);
  const link = await shownLink(host);
  await host.press("Close");
  const seats = record.match(/^player:/gm)?.length ?? 0;
  for (const [seat, screen] of screens.entries()) {
    if (screen !== host) await accept(screen, link);
    if (seat < seats) await claim(screen, seat);
    else await screen.press(/^No seat/);
  }
  return link;
}

/**
 * Waits until a device's stored game has so many moves, and its screen has played them all out.
 * @type {(screen: Screen, moves: number) => Promise<void>}
 */
export async function caughtUp(screen, moves) {
  const hasMoves = (/** @type {number} */ moves) => {
    const save = localStorage.getItem(`brass.game.${location.hash.split("=")[1]}`) ?? "";
    const lines = save.split("\n\n").slice(2).join("\n").split("\n");
    return lines.filter((line) => /^[a-z]/.test(line)).length === moves && !document.querySelector(".bar.bot");
  };
  await screen.page.waitForFunction(hasMoves, moves, { polling: 20 });
  // An era's scoring may have come up with further turns behind it.
  if (await screen.shows(control("leave-scoring"))) {
    await screen.tap(control("leave-scoring"));
    await caughtUp(screen, moves);
  }
}

/**
 * Plays a record through a room, and checks every device after every turn.
 * @param {Screen[]} screens one for each seat, and then any tables, all at the home screen
 * @param {string} file
 * @param {object} [options]
 * @param {(turn: number, seat: number) => Promise<unknown>} [options.before] called before each turn
 * @param {(screen: Screen) => boolean} [options.isAway] whether a device is not to be checked now
 * @param {(stage: string) => Promise<unknown>} [options.look] called after each turn
 */
export async function playInRoom(screens, file, { before, isAway, look } = {}) {
  const { header, moves } = splitRecord(brass(["record", file]));
  const trace = standingsAfterEachMove(file);
  for (const screen of screens) for (const name of ["Settings", "Instant", "Close"]) await screen.press(name);
  await gather(screens, header.replace(/^bots:.*\n/m, ""));

  let [made, turn] = [0, 0];
  while (made < moves.length) {
    const seat = trace[made].seat ?? 0;
    const mover = screens[seat];
    try {
      await before?.(++turn, seat);
      await caughtUp(mover, made);
      do await makeMove(mover, moves[made++]);
      while (made < moves.length && !(await mover.shows(control("end-turn"))));
      if (!(await mover.shows(control("end-turn")))) return;
      await mover.tap(control("end-turn"));
      for (const [number, screen] of screens.entries()) {
        if (isAway?.(screen)) continue;
        await caughtUp(screen, made);
        assert.deepEqual(await screen.standings(), trace[made].standings, `device ${number + 1}`);
        const isSeat = number < trace[made].standings.length;
        if (!isSeat) assert.ok(!(await screen.shows(".hand")), "a table shows a hand");
      }
      await look?.(`${made}-turn-ended`);
    } catch (error) {
      throw new Error(`move ${made}, ${moves[made - 1]}: ${error instanceof Error ? error.message : error}`, {
        cause: error,
      });
    }
  }
  const records = [];
  for (const screen of screens) records.push(await screen.export());
  assert.deepEqual(splitRecord(records[0]).moves, moves);
  assert.equal(new Set(records).size, 1, "the devices' records differ");
}
