// The game without a pointer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { playRecord } from "../../scripts/lib/playthrough.js";
import { control } from "../../scripts/lib/screen.js";
import { casePath, open, PHONE, playing, staged } from "./support.js";

const focused = (screen) => screen.page.evaluate(() => document.activeElement.dataset.tap);
const chosen = (screen) => screen.read('[aria-pressed="true"]:is(.card, .action, .target)', "data-tap");

/** Runs in the page: the key that brings focus nearer to an element, or presses it. */
function nextKey(element) {
  const now = document.activeElement;
  if (now === element) return "Enter";
  const forwards = now.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING;
  const panel = element.closest(".targets, .hand, .actions, .chips");
  if (panel?.contains(now)) return forwards ? "PageDown" : "PageUp";
  return forwards ? "Tab" : "Shift+Tab";
}

/** Makes every tap of a screen a run of key presses. */
function withoutPointer(screen) {
  async function reach(locator) {
    const element = await locator.elementHandle();
    for (let keys = 0; keys < 80; keys++) {
      const key = await element.evaluate(nextKey);
      await screen.page.keyboard.press(key);
      if (key === "Enter") return;
    }
    assert.fail(`the keyboard cannot reach ${locator}`);
  }
  screen.tap = (selector) => reach(screen.page.locator(selector).filter({ visible: true }).first());
  screen.press = (name) => reach(screen.button(name));
  return screen;
}

test("a whole game is played by keyboard alone", async () => {
  const screen = withoutPointer(await open());
  await screen.page.evaluate(() => addEventListener("pointerdown", () => console.error("a pointer was used")));
  await playRecord(screen, casePath("staged-8-big-sale-2p"));
});

test("single keys choose cards and actions, Escape steps back, and the keys can be turned off", async () => {
  const screen = await playing(staged({}));
  const { keyboard } = screen.page;
  for (const key of ["3", "n"]) await keyboard.press(key);
  assert.deepEqual(await chosen(screen), ["card:2", "action:link"]);
  await keyboard.press("Escape");
  assert.deepEqual(await chosen(screen), ["card:2"]);
  await keyboard.press("u");
  assert.deepEqual(await chosen(screen), []);

  await keyboard.press("m");
  assert.equal(await screen.page.textContent("dialog h2"), "Ada’s mat");
  await keyboard.press("Escape");
  for (const name of ["Menu", "Settings"]) await screen.press(name);
  await screen.page.getByRole("group", { name: "Single keys" }).getByText("Off").click();
  await screen.press("Close");
  await keyboard.press("n");
  assert.deepEqual(await chosen(screen), []);
});

test("on the map the arrows go to the nearest lit choice, and bring it into view", async () => {
  const screen = await playing(staged({ canal: ["coal"] }), PHONE);
  await screen.tap('.card[data-about="coal"]');
  await screen.page.keyboard.press("Tab");
  await screen.page.focus(control("space:cannock.2"));
  await screen.page.keyboard.press("ArrowRight");
  assert.equal(await focused(screen), "space:burton.1");
  await screen.page.keyboard.press("ArrowUp");
  assert.equal(await focused(screen), "space:leek.2");
  const [target, map] = await Promise.all(
    [control("space:leek.2"), ".map"].map((part) => screen.page.locator(part).boundingBox()),
  );
  assert.ok(target.y >= map.y && target.x >= map.x && target.x + target.width <= map.x + map.width);
});

test("the bar is one lasting status, which also tells a screen reader what others did", async () => {
  const screen = await playing(staged({}));
  const status = await screen.page.locator(".bar [role=status]").elementHandle();
  for (const name of ["action:loan", "confirm", "end-turn"]) await screen.tap(control(name));
  assert.match(
    await status.evaluate((line) => line.isConnected && line.textContent),
    /Ada took a loan\..*Pass the device to Ben/,
  );
});
