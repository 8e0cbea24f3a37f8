// Games as links, between separate browser profiles.
import assert from "node:assert/strict";
import { test } from "node:test";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { makeMove, splitRecord } from "../../scripts/lib/moves.js";
import { brass, takeDevice } from "../../scripts/lib/playthrough.js";
import { control } from "../../scripts/lib/screen.js";
import { DESKTOP, furtherOptions, open, passes, PHONE, playing, site, staged, stored, testCase } from "./support.js";

const link = (record, ...flags) => brass(["link", "-", "--base", site.url, ...flags], record).trim();
const news = (screen) => screen.page.textContent("dialog .dialog");

/** Headless Chromium has no share sheet, so this one remembers what it was given. */
function fakeShareSheet() {
  navigator.share = async (data) => void (window.shared = data);
}

async function send(screen) {
  await screen.page.evaluate(fakeShareSheet);
  await screen.tap(control("send-link"));
  // The link is in the text, which is all that some apps take.
  const lines = (await screen.page.evaluate(() => window.shared.text)).split("\n");
  return { text: lines[0], url: lines.at(-1) };
}

async function follow(screen, url) {
  await screen.page.goto("about:blank");
  await screen.visit(url);
}

test("a whole game is played by link, between a device with one seat and another with two", async () => {
  const { header, moves, upTo } = testCase("made-37-debt-3p-intro");
  const trace = brass(["replay", "-", "--trace"], upTo(Infinity)).trim().split("\n").map(JSON.parse);
  const devices = [await open(), await open(PHONE)];
  const deviceOf = (seat) => devices[Math.min(seat, 1)];
  await devices[0].import(`${header}play: link`);
  for (const name of ["A", "Play as A"]) await devices[0].press(name);

  let holder = devices[0];
  let links = 0;
  for (const [index, move] of moves.entries()) {
    const { to_move: seat, players, phase } = trace[index];
    if (deviceOf(seat) !== holder) {
      assert.equal(await holder.page.locator(".card:not(.back)").count(), 0);
      const { text, url } = await send(holder);
      assert.match(
        text,
        new RegExp(`^${players[seat].name}, ${phase === "shortfall" ? "you have a shortfall" : "it is your turn"}`),
      );
      holder = deviceOf(seat);
      await follow(holder, url);
      if (links++ === 0) for (const name of ["seat:1", "seat:2", "confirm"]) await holder.tap(control(name));
      assert.ok((await holder.page.locator(".recap .n").count()) > 0, "the recap tells what happened");
    }
    await takeDevice(holder);
    await makeMove(holder, move);
    if (await holder.shows(control("end-turn"))) await holder.tap(control("end-turn"));
  }

  const other = devices.find((device) => device !== holder);
  const { text, url } = await send(holder);
  assert.match(text, /is over/);
  await follow(other, url);
  assert.deepEqual(await other.standings(), await holder.standings());
  for (const device of devices) {
    const saves = Object.values(await stored(device));
    assert.deepEqual(
      saves.map((save) => splitRecord(save).moves),
      [moves],
    );
  }
});

test("a new game by link offers its link at once, and shows a hand out of turn only when asked", async () => {
  const screen = await open({ ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] });
  await furtherOptions(screen);
  for (const name of ["By link", "As entered", "Start game", "Red", "Play as Red", "Send link to Blue"])
    await screen.press(name);
  await screen.page.getByText("Copied.").waitFor();
  const copied = await screen.page.evaluate(() => navigator.clipboard.readText());
  assert.match(copied, /^Blue, it is your turn/);
  await screen.press("Close");

  assert.deepEqual(await screen.read(".card:not(.back)", "data-about"), []);
  await screen.press("My hand");
  const { players } = JSON.parse(brass(["replay", "-", "--json"], copied));
  assert.deepEqual((await screen.read(".card", "data-about")).toSorted(), players[1].hand);
});

test("the receiver of a link sees the scoring that they missed", async () => {
  const { upTo } = testCase("staged-8-big-sale-2p");
  const byLink = (moves) => link(upTo(moves).replace("variant:", "play: link\nvariant:"));
  const screen = await open(DESKTOP, byLink(34));
  // They last moved in the canal era, and the other player has opened the rail era.
  const [, second] = JSON.parse(brass(["replay", "-", "--json"], upTo(38))).order;
  await screen.tap(control(`seat:${second}`));
  await screen.tap(control("confirm"));
  await follow(screen, byLink(40));
  assert.equal(await screen.page.textContent(".eyebrow"), "Canal Era scoring");
});

test("an older link loses nothing, and a fork says where and keeps both", async () => {
  const start = { canal: ["iron coal"], moves: passes(2) };
  const withMoves = (...moves) => link(staged({ ...start, moves: [...start.moves, ...moves] }));
  const screen = await open(DESKTOP, withMoves("loan card=iron", "pass card=coal"));
  const before = await stored(screen);
  await follow(screen, withMoves());
  assert.match(await news(screen), /older copy.*already has 2 moves more/);
  assert.deepEqual(await stored(screen), before);

  await follow(screen, withMoves("loan card=iron", "loan card=coal"));
  assert.match(await news(screen), /forked.*move 4, in round 2 of the Canal Era\. Here, Ada took a loan/);
  const lastMoves = Object.values(await stored(screen)).map((save) => splitRecord(save).moves.at(-1));
  assert.deepEqual(lastMoves.toSorted(), ["loan card=coal", "pass card=coal"]);
});

test("the QR code of a finished four-player game decodes to its link", async () => {
  const record = testCase("made-03-sound-4p").upTo(Infinity);
  const screen = await playing(record, { ...PHONE, deviceScaleFactor: 2, colorScheme: "dark" });
  await screen.press("Menu");
  await screen.press("Share");
  const { data, width, height } = PNG.sync.read(await screen.page.locator(".qr svg").screenshot());
  const url = jsQR(new Uint8ClampedArray(data), width, height).data;
  assert.equal(url, await screen.page.getByLabel("Link", { exact: true }).inputValue());
  assert.ok(url.split("#")[1].length <= 800);
  assert.deepEqual(splitRecord(brass(["record", "-"], url)).moves, splitRecord(record).moves);
});

test("a watch link opens a read-only board with the log, and stores nothing", async () => {
  const player = await playing(testCase("made-03-sound-4p").upTo(50));
  for (const name of ["Menu", "Share", "Watch link"]) await player.press(name);
  const url = await player.page.getByLabel("Link", { exact: true }).inputValue();
  assert.equal(JSON.parse(brass(["replay", "-", "--json"], url)).players[0].hand, null);

  const watcher = await open(DESKTOP, url);
  await watcher.reload();
  assert.match(await watcher.prompt(), /^Watching/);
  assert.deepEqual(await watcher.standings(), await player.standings());
  assert.equal(await watcher.page.textContent(".log .story"), await player.page.textContent(".log .story"));
  assert.equal(await watcher.page.locator(".card, .action, .primary").count(), 0);
  assert.deepEqual(await stored(watcher), {});
});

test("a watch link that fails to send stays a watch link", async () => {
  const screen = await playing(staged({}));
  await screen.page.evaluate(
    () => void (navigator.share = () => Promise.reject(new DOMException("", "NotAllowedError"))),
  );
  for (const name of ["Menu", "Share", "Watch link", "Send…"]) await screen.press(name);
  await screen.page.getByText("did not send it").waitFor();
  assert.match(await screen.page.getByLabel("Link", { exact: true }).inputValue(), /#brass1w/);
});

test("a link pasted with its chat opens, with every name as text", async () => {
  const names = ["<img src=x onerror=alert(1)>", "👩‍🔧 李 #1 & %41"];
  const url = link(staged({}).replace("Ada", names[0]).replace("Ben", names[1]));
  const screen = await open();
  await screen.import(`[20:14] Ada: your go!\n> (${url.replace(/(.{40})/g, "$1\n> ")}). See you Tuesday`);
  assert.deepEqual(await screen.page.locator(".player .who b").allTextContents(), names);
  assert.deepEqual((await screen.export()).match(/(?<=^player: ).*/gm), names);
});

test("a bad link names its fault and changes nothing", async () => {
  const screen = await playing(staged({}));
  const before = await stored(screen);
  const url = link(testCase("made-03-sound-4p").upTo(50));
  const faults = [
    [url.slice(0, -30), /cut short/],
    [url.slice(0, -9) + [...url.slice(-9)].reverse().join(""), /altered/],
    [url.replace(/#brass1g../, "#brass1gzz") + "x".repeat(50_000), /over the limit/],
    [url.replace("#brass1", "#brass2"), /later release/],
  ];
  for (const [bad, cause] of faults) {
    await follow(screen, bad);
    assert.match(await screen.page.textContent("dialog .problem"), cause);
  }
  assert.deepEqual(await stored(screen), before);
});
