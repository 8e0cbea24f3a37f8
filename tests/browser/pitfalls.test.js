// Faults that other editions of the game have shipped.
import assert from "node:assert/strict";
import { test } from "node:test";
import { draft, makeMove, splitRecord } from "../../scripts/lib/moves.js";
import { control } from "../../scripts/lib/screen.js";
import { DESKTOP, passes, PHONE, playing, staged, TABLET } from "./support.js";

const offered = (screen) => screen.read(".target.offered", "data-tap");
const chosen = (screen) => screen.read('.target[aria-pressed="true"]', "data-tap");
const label = async (screen, name) => (await screen.read(control(name), "aria-label"))[0];
const hand = (screen) => screen.read(".card", "data-about");
const lastMove = async (screen) => splitRecord(await screen.export()).moves.at(-1);

/** The rail era, with Ada to move. Nobody has spent anything, so the order never changed. */
const railEra = (moves, rail = []) => staged({ rail, moves: [...passes(38), ...moves] });

test("a rail with no coal in reach is not offered", async () => {
  const moves = ["develop brewery and brewery card=iron", "build brewery stafford.1 card=stafford", ...passes(4)];
  const screen = await playing(railEra(moves, ["iron stafford"]));
  await screen.tap(control("action:link"));
  assert.deepEqual(await offered(screen), []);
  await screen.tap(control("route:stafford/stone"));
  assert.match(await screen.prompt(), /No coal reaches Stafford – Stone/);
  assert.deepEqual(await chosen(screen), []);
});

test("the Birmingham card offers no brewery, and all that it lights can be finished", async () => {
  const screen = await playing(staged({ canal: ["birmingham"] }));
  await screen.tap('.card[data-about="birmingham"]');
  assert.deepEqual(await screen.read('.chips [data-tap^="stack:"]', "data-tap"), [
    "stack:cotton",
    "stack:goods",
    "stack:iron",
  ]);
  assert.deepEqual(await screen.read(".chips .lit", "data-tap"), ["stack:cotton"]);
  assert.deepEqual(await offered(screen), ["space:birmingham.1"]);
  await screen.tap(control("space:birmingham.1"));
  await screen.tap(control("confirm"));
  assert.equal(await lastMove(screen), "build cotton birmingham.1 card=birmingham");
});

test("each wild asks for its town and its industry", async () => {
  const screen = await playing(
    staged({ canal: ["iron coal pottery"], moves: ["scout cards=coal,iron,pottery", ...passes(1)] }),
  );
  await screen.tap('.card[data-about="wild-industry"]');
  await screen.tap(control("space:tamworth.1"));
  assert.deepEqual(await screen.read(".chips .lit", "data-tap"), ["stack:cotton", "stack:coal"]);
  await screen.tap(`.chips ${control("stack:coal")}`);
  await screen.tap(control("confirm"));
  assert.equal(await lastMove(screen), "build coal tamworth.1 card=wild-industry");

  await screen.tap('.card[data-about="wild-location"]');
  assert.ok((await offered(screen)).includes("space:belper.1"));
  assert.ok(!(await offered(screen)).includes("space:farm-north.1"));
  await screen.tap(control("space:belper.1"));
  await screen.tap(control("confirm"));
  assert.equal(await lastMove(screen), "build cotton belper.1 card=wild-location");
});

test("one stack is developed twice, on the mat", async () => {
  const screen = await playing(staged({ canal: ["iron"] }));
  for (const name of ["action:develop", "stack:brewery", "stack:brewery"])
    await screen.tap(`.private ${control(name)}`);
  await screen.tap('.card[data-about="iron"]');
  await screen.tap(control("confirm"));
  assert.equal(await lastMove(screen), "develop brewery iron=market and brewery iron=market card=iron");
});

test("two rails and developing pottery are shown disabled, each with its reason", async () => {
  const screen = await playing(railEra([]));
  await screen.tap(control("route:birmingham/oxford"));
  assert.equal(await screen.page.textContent(`${control("more")}[aria-disabled="true"]`), "2nd railno beer");
  await screen.tap(control("more"));
  assert.match(await screen.prompt(), /No brewery has beer/);

  await screen.tap(control("action:develop"));
  await screen.tap(`.chips ${control("stack:pottery")}[aria-disabled="true"]`);
  assert.match(await screen.prompt(), /Pottery I cannot be developed/);
});

for (const device of [DESKTOP, PHONE]) {
  test(`a route takes a real press at ${device.viewport.width} px, after a refusal and after a pan`, async () => {
    const screen = await playing(staged({}), device);
    await screen.tap(control("route:birmingham/redditch"));
    assert.match(await screen.prompt(), /takes no canal/);
    await screen.tap(control("route:birmingham/oxford"));
    assert.deepEqual(await chosen(screen), ["route:birmingham/oxford"]);
    await screen.tap(control("cancel"));

    const spot = screen.page.locator(control("route:birmingham/oxford"));
    const middle = async () =>
      spot.boundingBox().then(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
    let at = await middle();
    if (!device.hasTouch) {
      await screen.page.mouse.move(at.x, at.y);
      await screen.page.mouse.wheel(0, -200);
      await screen.page.getByRole("button", { name: "Whole map" }).waitFor();
    }
    await screen.drag(at, { x: at.x + 40, y: at.y + 30 });
    assert.deepEqual(await chosen(screen), [], "a drag is no tap");
    // No hand is perfectly steady.
    at = await middle();
    await screen.drag(at, { x: at.x + 3, y: at.y - 2 });
    await screen.page.waitForSelector(`${control("route:birmingham/oxford")}[aria-pressed="true"]`, {
      state: "attached",
    });
  });
}

test("every link shows its owner and its kind, clear of the plates", async () => {
  const moves = [
    "link stoke/warrington card=?",
    "link stoke/stone card=?",
    "link gloucester/worcester card=?",
    "link kidderminster/worcester card=?",
  ];
  const screen = await playing(railEra(moves.map((move) => move.replace("card=?", "coal=market card=?"))));
  const links = await screen.page.evaluate(() => {
    const plates = [...document.querySelectorAll(".pieces :is(.plate, .hall)")].map((plate) =>
      plate.getBoundingClientRect(),
    );
    return [...document.querySelectorAll(".pieces .link-tile")].map((link) => {
      const box = link.querySelector("rect").getBoundingClientRect();
      const covered = plates.some(
        (p) => p.left < box.right && box.left < p.right && p.top < box.bottom && box.top < p.bottom,
      );
      return [covered, ...[...link.querySelectorAll("use")].map((use) => use.getAttribute("href"))].join(" ");
    });
  });
  assert.deepEqual(links, [
    ...Array(2).fill("false #emblem-p2 #locomotive"),
    ...Array(2).fill("false #emblem-p1 #locomotive"),
  ]);
  // The spur to the farm is a second stroke of the same path, so it is a rail of the same owner.
  const spurs = (await screen.read(".pieces .built.p2 .ties", "d")).filter((path) => path.match(/M/g).length === 2);
  assert.equal(spurs.length, 1);
});

test("no card is drawn until the turn is ended", async () => {
  const screen = await playing(staged({ moves: passes(2) }));
  const held = await hand(screen);
  for (const card of [held[0], held[7]]) await makeMove(screen, `pass card=${card}`);
  assert.deepEqual(await hand(screen), held.slice(1, 7));
  await screen.tap(control("undo"));
  await screen.tap(control("undo"));
  assert.deepEqual(await hand(screen), held);
});

test("no era ends until the turn is ended", async () => {
  const screen = await playing(staged({ moves: passes(37) }));
  await makeMove(screen, `pass card=${(await hand(screen))[0]}`);
  assert.doesNotMatch(await screen.page.textContent("main"), /scoring|Rail Era/);
  await screen.tap(control("undo"));
  await makeMove(screen, `loan card=${(await hand(screen))[0]}`);
  await screen.tap(control("end-turn"));
  assert.equal(await screen.page.textContent(".eyebrow"), "Canal Era scoring");
});

test("undo puts back a rival's last cube, its flip and their income", async () => {
  const moves = [
    "pass card=?",
    "build coal dudley.1 card=dudley",
    "link birmingham/dudley card=?",
    "build iron dudley.2 card=dudley",
  ];
  const screen = await playing(staged({ canal: ["dudley birmingham", "dudley"], moves: [...moves, ...passes(4)] }));
  const before = [await label(screen, "space:dudley.1"), await screen.standings()];
  assert.match(before[0], /Ben’s Coal mine I\. 1 coal left/);

  await draft(screen, "build goods birmingham.2 coal=dudley.1 card=birmingham");
  assert.match(await screen.prompt(), /Flips Ben’s coal mine/);
  await screen.tap(control("confirm"));
  assert.match(await label(screen, "space:dudley.1"), /Flipped/);
  assert.equal((await screen.standings())[1].income, 2);

  await screen.tap(control("undo"));
  assert.deepEqual([await label(screen, "space:dudley.1"), await screen.standings()], before);
});

for (const device of [DESKTOP, TABLET, PHONE]) {
  test(`either of two iron works can be chosen at ${device.viewport.width} px`, async () => {
    const works = ["build iron birmingham.3 card=birmingham", "build iron redditch.2 card=redditch"];
    const moves = [
      "link birmingham/oxford card=?",
      "link oxford/redditch card=?",
      works[0],
      "pass card=?",
      works[1],
      "pass card=?",
    ];
    const screen = await playing(staged({ canal: ["birmingham worcester", "redditch worcester"], moves }), device);
    for (const iron of ["birmingham.3", "redditch.2"]) {
      const move = `develop cotton iron=${iron} card=worcester`;
      await makeMove(screen, move);
      assert.equal(splitRecord(await screen.export()).moves.at(-1), move);
      await screen.tap(control("undo"));
    }
    assert.ok(screen.chose.has("iron"));
  });
}
