// A second tap, click or key press never carries on into the control that has taken its target's place.
import assert from "node:assert/strict";
import { test } from "node:test";
import { makeMove } from "../../scripts/lib/moves.js";
import { control } from "../../scripts/lib/screen.js";
import { DESKTOP, open, passes, playing, staged, stored, TABLET } from "./support.js";

const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true });
const PHONE = phone(390, 720);
const cardsInPage = (screen) => screen.page.locator(".card:not(.back), [data-tap^='card:']").count();

/** Two taps, whose times are set so that a slow machine cannot draw them apart. */
async function tapTwice(screen, target, { along = 0.5, aside = 0, apart = 0.5 } = {}) {
  const box = await target.boundingBox();
  const devtools = await screen.page.context().newCDPSession(screen.page);
  const start = (screen.clock = (screen.clock ?? Date.now() / 1000) + 60);
  for (const nth of [0, 1]) {
    const [x, y, timestamp] = [box.x + box.width * along + nth * aside, box.y + box.height / 2, start + nth * apart];
    if (screen.touch) {
      await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp });
      await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    } else {
      for (const type of ["mousePressed", "mouseReleased"])
        await devtools.send("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount: 1, timestamp });
    }
    await screen.page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

for (const device of [DESKTOP, TABLET, PHONE, phone(844, 340)]) {
  test(`at ${device.viewport.width} px, tapping twice makes one move, ends one turn and shows no hand`, async () => {
    const screen = await playing(staged({ moves: passes(2) }), device);
    const twice = (name, how) => tapTwice(screen, screen.page.locator(control(name)), how);
    for (const how of [{}, { along: 0.95, apart: 0.15 }, { along: 0.3, aside: 25, apart: 0.15 }]) {
      for (const action of [1, 2]) {
        assert.match(await screen.prompt(), new RegExp(`action ${action} of 2`));
        await screen.tap(control("card:0"));
        await twice("action:pass", { ...how, aside: 0 });
        // Where Pass has stayed in its place, the second tap has taken it back.
        if (!(await screen.shows(control("confirm")))) await screen.tap(control("action:pass"));
        await twice("confirm", how);
      }
      await twice("end-turn", how);
      assert.equal(await cardsInPage(screen), 0);
      await screen.tap(control("reveal"));
    }
  });
}

test("Enter, pressed twice or held, presses one button, and the focus then comes to the next", async () => {
  const screen = await playing(staged({}));
  const devtools = await screen.page.context().newCDPSession(screen.page);
  const timestamp = Date.now() / 1000;
  const enter = (type, autoRepeat) =>
    devtools.send("Input.dispatchKeyEvent", {
      type,
      key: "Enter",
      text: "\r",
      windowsVirtualKeyCode: 13,
      autoRepeat,
      timestamp,
    });
  await screen.tap(control("action:loan"));
  await screen.page.focus(control("confirm"));
  for (const repeat of [false, true, true]) await enter("keyDown", repeat);
  await enter("keyUp");
  assert.ok(await screen.shows(control("end-turn")));

  await screen.page.focus(control("undo"));
  await screen.page.keyboard.press("Shift");
  await screen.page.focus(control("end-turn"));
  for (const type of ["keyDown", "keyUp", "keyDown", "keyUp"]) await enter(type);
  assert.equal(await cardsInPage(screen), 0);
  await screen.page.waitForSelector(`${control("reveal")}:focus`);
  await screen.page.keyboard.press("Enter");
  assert.equal(await cardsInPage(screen), 8);
});

test("the mover's hand leaves the page when another's is asked for, or when they hide it", async () => {
  const screen = await playing(staged({}));
  await screen.tap('[data-about="seat 1"]');
  await screen.press("Ben’s hand");
  assert.equal(await cardsInPage(screen), 0);
  await screen.page.keyboard.press("Escape");
  await screen.page.waitForSelector("dialog[open]", { state: "detached" });
  await screen.page.keyboard.press("Escape");
  await screen.tap(control("reveal"));
  await screen.press("Menu");
  await screen.press("Hide my hand");
  assert.equal(await cardsInPage(screen), 0);
});

test("a double tap on a bin deletes one game, which can be brought back after a reload", async () => {
  const screen = await open(PHONE);
  for (const card of ["coal", "iron"]) {
    await screen.import(
      staged({ canal: [card] }).replace("\nplayer:", `${card === "coal" ? "\ncopy: yes" : ""}\nplayer:`),
    );
    await screen.tap(control("reveal"));
    await makeMove(screen, `loan card=${card}`);
    for (const name of ["Menu", "Home"]) await screen.press(name);
  }
  const before = await stored(screen);
  await tapTwice(screen, screen.button(/^Delete: Ada/), { apart: 0.2 });
  assert.equal(Object.keys(await stored(screen)).length, 1);
  await screen.reload();
  await screen.tap(".deleted summary");
  await screen.press("Bring back");
  assert.deepEqual(await stored(screen), before);
});
