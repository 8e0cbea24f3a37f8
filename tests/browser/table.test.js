// Starting a game, passing the device, and keeping the game.
import assert from "node:assert/strict";
import { test } from "node:test";
import { makeMove } from "../../scripts/lib/moves.js";
import { brass, takeDevice } from "../../scripts/lib/playthrough.js";
import { control } from "../../scripts/lib/screen.js";
import { furtherOptions, open, passes, playing, staged, stored, testCase } from "./support.js";

test("a new game takes its names, colours, order, variant and seed from the form", async () => {
  const screen = await open();
  await screen.press("3 players");
  const names = ["Ада", "<b>Ben</b> #2", "Cleo 🎩"];
  for (const [row, name] of names.entries()) {
    await screen.page.getByLabel(`Name of player ${row + 1}`).fill(name);
    await screen.page.getByLabel(`Who plays as player ${row + 1}`).selectOption({ label: "Person" });
  }
  await screen.press(/Colour of player 3/);
  await furtherOptions(screen);
  await screen.press("As entered");
  await screen.press("Introductory");
  await screen.page.getByLabel("Seed").fill("not hex");
  await screen.press("Start game");
  assert.match(await screen.page.textContent(".setup .problem"), /A seed is 1 to 32/);
  await screen.page.getByLabel("Seed").fill("C0FFEE");
  await screen.press("Start game");

  assert.deepEqual(await screen.page.locator(".player .who b").allTextContents(), names);
  const record = await screen.export();
  assert.match(record, /^colours: blue red teal$/m);
  const fromSeed = `brass 1\n${names.map((name) => `player: ${name}\n`).join("")}variant: introductory\nseed: c0ffee`;
  assert.equal(brass(["replay", "-", "--json"], record), brass(["replay", "-", "--json"], fromSeed));
});

test("between turns no hand is in the page, and the board is", async () => {
  const screen = await playing(staged({ canal: ["iron", "pottery"] }));
  await makeMove(screen, "loan card=iron");
  await screen.tap(control("end-turn"));
  assert.equal(await screen.page.locator(".card:not(.back), [data-tap^='card:']").count(), 0);
  await screen.tap(control("space:dudley.1"));
  assert.match(await screen.prompt(), /Dudley, space 1: empty/);
  await screen.press("I’m Ben: show my hand");
  assert.ok((await screen.read(".card", "data-about")).includes("pottery"));
});

test("a reload resumes the game with the hand hidden, and the turn can still be undone", async () => {
  const screen = await playing(staged({ canal: ["iron coal"], moves: passes(2) }));
  const before = await screen.standings();
  await makeMove(screen, "loan card=iron");
  await makeMove(screen, "link birmingham/oxford card=coal");
  await screen.reload();
  assert.equal(await screen.page.locator(".card:not(.back)").count(), 0);
  assert.equal((await screen.standings())[0].money, 44);
  await takeDevice(screen);
  await screen.tap(control("undo"));
  await screen.tap(control("undo"));
  assert.deepEqual(await screen.standings(), before);
});

test("a bad record gets its line and cause, and changes nothing", async () => {
  const screen = await playing(staged({}));
  const before = await stored(screen);
  await screen.press("Menu");
  await screen.paste(`${staged({ canal: ["wolverhampton"] })}build goods wolverhampton.1 card=wolverhampton`);
  assert.match(await screen.page.textContent("dialog .problem"), /^Line 7: .*Not enough coal reaches Wolverhampton/);
  assert.deepEqual(await stored(screen), before);
});

test("a file saved by Windows Notepad opens as a clean one does", async () => {
  const record = testCase("made-03-sound-4p").upTo(40);
  const screen = await open();
  await screen.press("Import a game");
  const buffer = Buffer.from(`\ufeffOur game\n${record}`.replaceAll("\n", "\r\n"), "utf16le");
  await screen.page.setInputFiles("dialog input[type=file]", { name: "game.txt", mimeType: "text/plain", buffer });
  await screen.page.waitForSelector(".game");
  assert.equal(brass(["replay", "-", "--json"], await screen.export()), brass(["replay", "-", "--json"], record));
});
