// Rooms, through real relays on this machine.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { promisify } from "node:util";
import { makeMove } from "../../scripts/lib/moves.js";
import { ROOT, SITE } from "../../scripts/lib/playthrough.js";
import { Relay } from "../../scripts/lib/relay.js";
import { accept, caughtUp, claim, gather, playInRoom, shownLink } from "../../scripts/lib/rooms.js";
import { control } from "../../scripts/lib/screen.js";
import { serve } from "../../scripts/lib/server.js";
import {
  blank,
  casePath,
  DESKTOP,
  forgiveLostSockets,
  open,
  PHONE,
  scratch,
  SMALLEST,
  TABLET,
  testCase,
} from "./support.js";

const GAME = testCase("staged-8-big-sale-2p");

/** A site whose list has so many relays, all of which go when the test ends. */
async function siteWithRelays(context, count) {
  const relays = await Promise.all(Array.from({ length: count }, () => Relay.start()));
  const list = relays.map(({ url }) => url);
  const site = await serve(SITE, { base: "/games/brass/", relays: list });
  context.after(() => Promise.all([site.close(), ...relays.map((relay) => relay.kill())]));
  return { url: site.url, relays, list };
}

const says = (screen, words) => screen.page.locator(".bar .say").getByText(words).waitFor();

async function sit(screen, name) {
  await screen.page.getByRole("textbox", { name: "Your name" }).fill(name);
  await screen.press("Take a seat");
  await screen.button("Change name").waitFor();
}

async function playTurn(screen, moves) {
  for (const move of moves) await makeMove(screen, move);
  await screen.tap(control("end-turn"));
}

test("four profiles and a table play a whole game while a relay is killed, one sleeps and one reloads", async (t) => {
  const { url, relays } = await siteWithRelays(t, 2);
  const screens = [];
  for (const device of [DESKTOP, PHONE, SMALLEST, PHONE, TABLET]) screens.push(await open(device, url));
  let sleeper;
  const setAsleep = async (screen, isAsleep) => {
    const devtools = await screen.page.context().newCDPSession(screen.page);
    if (isAsleep) await screen.page.context().setOffline(true);
    await devtools.send("Page.setWebLifecycleState", { state: isAsleep ? "frozen" : "active" });
    if (!isAsleep) await screen.page.context().setOffline(false);
    sleeper = isAsleep ? screen : undefined;
  };
  const [movers, slept] = [[], []];
  await playInRoom(screens, casePath("made-03-sound-4p"), {
    isAway: (screen) => screen === sleeper,
    async before(turn, seat) {
      if (turn === 10) await relays[0].kill();
      if (turn > 20 && slept.length < 3 && !sleeper && movers.at(-1) !== seat)
        await setAsleep(screens[movers.at(-1)], true);
      if (sleeper === screens[seat]) await setAsleep(sleeper, false);
      if (sleeper) slept.push(turn);
      if (turn === 40) await screens[seat].reload();
      movers.push(seat);
    },
  });
  assert.ok(slept.length >= 3 && movers.length > 60);
  forgiveLostSockets(screens);
});

test("friends meet in a lobby and play with a bot, and a relay sees nothing of it", async (t) => {
  const { url } = await siteWithRelays(t, 1);
  const [host, guest, watcher] = [await open(DESKTOP, url), await blank(SMALLEST), await blank(TABLET)];
  const sent = [];
  host.page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(payload)));
  for (const name of [/^Play with friends/, "Make the room"]) await host.press(name);
  await sit(host, "Ada <b>");
  await accept(guest, await shownLink(host));
  await sit(guest, "Benjamin");
  assert.doesNotMatch(guest.page.url(), /room1/);
  await host.page.getByText("Benjamin").waitFor();
  await host.page.getByRole("combobox", { name: "Bot in the Teal seat" }).selectOption("easy");
  await host.press("Start game");
  for (const name of ["Menu", "Share", "Watch live"]) await host.press(name);
  await watcher.visit(await shownLink(host));
  await watcher.press("Watch");
  await host.press("Close");

  // The first round has one action each.
  const waiting = new Set([host, guest]);
  while (waiting.size > 0) {
    const turns = [...waiting].map(async (screen) => {
      await screen.page.waitForSelector(".bar.idle");
      return screen;
    });
    const mover = await Promise.any(turns);
    assert.match(await mover.page.title(), /^● Your turn/);
    for (const name of ["card:0", "action:loan", "confirm", "end-turn"]) await mover.tap(control(name));
    waiting.delete(mover);
  }
  await watcher.page.locator(".log").getByText("Round 1").waitFor();
  assert.equal(await watcher.page.locator(".log").getByText("Ada <b>", { exact: true }).count(), 1);
  assert.deepEqual(
    [await host.shows(".hand"), await guest.shows(".hand"), await watcher.shows(".hand")],
    [true, true, false],
  );
  const plain = sent.map((frame) => frame + atob(JSON.parse(frame)[1].content ?? "")).join();
  assert.ok(sent.length > 3 && !/Benjamin|brass1/.test(plain));
});

test("a turn arrives behind an open dialog, and tells a page that is not being looked at", async (t) => {
  const { url } = await siteWithRelays(t, 1);
  const [ada, ben] = [await open(PHONE, url), await blank({ ...DESKTOP, permissions: ["notifications"] })];
  await ben.page.addInitScript(() => {
    window.told = [];
    document.hasFocus = () => false;
    navigator.setAppBadge = async (count) => (window.badge = count);
    ServiceWorkerRegistration.prototype.showNotification = async (title) => window.told.push(title);
  });
  await gather([ada, await ben.visit(url)], GAME.header);
  await ben.page.evaluate(() => navigator.serviceWorker.ready);
  for (const name of ["Menu", "Settings"]) await ben.press(name);
  await ben.page.getByRole("group", { name: "Notifications" }).getByRole("button", { name: "On" }).click();
  for (const name of ["Close", "Menu", "Notes"]) await ben.press(name);
  await ben.page.getByRole("textbox").pressSequentially("Coal in ");
  await playTurn(ada, GAME.moves.slice(0, 1));
  await caughtUp(ben, 1);
  await ben.page.keyboard.type("Dudley");
  await ben.page.waitForFunction(() => window.told.length > 0);
  assert.deepEqual(await ben.page.evaluate(() => [window.badge, window.told]), [1, ["B, it is your turn"]]);
  await ben.reload();
  for (const name of ["Menu", "Notes"]) await ben.press(name);
  assert.equal(await ben.page.getByRole("textbox").inputValue(), "Coal in Dudley");

  await says(ada, "Sent.");
  await ada.tap(control("try-ahead"));
  await ada.page.waitForSelector(".scratch");
});

test("with its only relay gone the game goes on by link, and a device restores the room to an empty one", async (t) => {
  const { url, relays } = await siteWithRelays(t, 1);
  const screens = [await open({ ...DESKTOP, permissions: ["clipboard-write"] }, url), await open(PHONE, url)];
  const [ada, ben] = screens;
  const link = await gather(screens, GAME.header);
  await says(ben, "Each turn appears");
  await relays[0].kill();
  await playTurn(ada, GAME.moves.slice(0, 1));
  await says(ada, "Not sent: no relay can be reached");
  await ada.tap(control("send-link"));
  await ben.visit(await shownLink(ada));
  await caughtUp(ben, 1);
  await ada.page.close();

  relays.push(await Relay.start(relays[0].port));
  await ben.reload();
  const table = await blank(TABLET);
  await accept(table, link);
  await table.press(/^No seat/);
  await caughtUp(table, 1);
  forgiveLostSockets(screens);
});

test("a clock that is a year out only delays a turn, and a seat moves to another device", async (t) => {
  const { url } = await siteWithRelays(t, 1);
  const [ada, ben, other] = [await blank(), await open(PHONE, url), await blank(SMALLEST)];
  await ada.page.addInitScript(() => {
    const now = Date.now;
    Date.now = () => now() - 400 * 86_400_000;
  });
  await accept(other, await gather([await ada.visit(url), ben], GAME.header));
  await says(ben, "Each turn appears");
  await other.page.getByRole("button", { name: /^B On another device/ }).waitFor();
  await claim(other, 1);
  await ben.press("Allow");
  await other.page.waitForSelector(".hand");
  await says(ben, "Who plays on this device?");
  assert.ok(!(await ben.shows(".hand")));
});

test("no other origin is contacted until a room is chosen, and an edited list counts at once", async (t) => {
  const { url, list } = await siteWithRelays(t, 1);
  const host = await open(DESKTOP, url);
  const link = await gather([host], GAME.header);

  const screen = await blank();
  const contacted = [];
  screen.page.context().on("request", (request) => contacted.push(request.url()));
  screen.page.on("websocket", (socket) => contacted.push(socket.url()));
  const foreign = () => contacted.filter((address) => new URL(address).origin !== new URL(url).origin);
  await screen.visit(url);
  await screen.page.getByText("Ready to play offline.").waitFor();
  for (const name of [/^Play with friends/, "Cancel", /^Play against bots/, "Menu", "Move into a room", "Cancel"]) {
    await screen.press(name);
  }
  await screen.visit(link);
  await screen.page.getByText("will see this device’s address").waitFor();
  assert.deepEqual(foreign(), []);
  await Promise.all([screen.page.waitForEvent("websocket"), screen.press("Join")]);
  assert.deepEqual(foreign(), [`${list[0]}/`]);

  list.length = 0;
  await screen.visit(url);
  await screen.button(/^Pass and play/).waitFor();
  await screen.button(/^Play with friends/).waitFor({ state: "detached" });
});

test("check-relays tells a relay that works from an address that cannot be one", async (t) => {
  const { list } = await siteWithRelays(t, 1);
  const file = join(scratch(t), "relays.json");
  writeFileSync(file, `\ufeff${JSON.stringify([...list, list[0].replace("ws", "http")])}\r\n`);
  const failure = await promisify(execFile)("node", [join(ROOT, "scripts/lib/check-relays.js"), file]).catch(
    (it) => it,
  );
  assert.equal(failure.code, 1);
  assert.match(failure.stdout, /^ok {3}ws:.*\nFAIL http:.*not an address.*\n2 tried, 1 failed/);
});
