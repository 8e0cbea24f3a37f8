// The site as a host serves it, and as browsers with less to offer meet it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { makeMove } from "../../scripts/lib/moves.js";
import { ROOT, SITE, takeDevice } from "../../scripts/lib/playthrough.js";
import { control } from "../../scripts/lib/screen.js";
import { serve } from "../../scripts/lib/server.js";
import { blank, DESKTOP, open, scratch, site } from "./support.js";

const ONLINE_ONLY = { ...DESKTOP, serviceWorkers: "block" };

/** Starts the game that the form offers, and plays until the bot has replied. */
async function playATurn(screen) {
  await screen.press("Start game");
  await screen.page.waitForSelector(".bar:not(.bot)");
  await takeDevice(screen);
  // The seats are drawn by lot.
  const [seat] = (await screen.read(".player.now", "data-about"))[0].match(/\d/);
  const before = await screen.standings();
  await makeMove(screen, `loan card=${(await screen.read(".card", "data-about"))[0]}`);
  assert.equal((await screen.standings())[seat].money, before[seat].money + 30);
  await screen.tap(control("end-turn"));
  await screen.page.locator(".bar .say", { hasText: "action 1 of 2" }).waitFor();
}

test("the archive plays under a sub-path of a server that does not know WASM, and asks nothing of others", async (context) => {
  const folder = scratch(context);
  execFileSync("tar", ["-xzf", join(process.env.CARGO_TARGET_DIR ?? join(ROOT, "target"), "brass-site.tar.gz")], {
    cwd: folder,
  });
  const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
  const host = await serve(folder, { base: "/some/where/", types });
  context.after(host.close);
  const screen = await blank();
  const requested = [];
  screen.page.context().on("request", (request) => requested.push(request.url()));
  await playATurn(await screen.visit(host.url));
  assert.ok(requested.some((url) => /brass-worker_bg\.wasm$/.test(url)));
  assert.deepEqual(
    requested.filter((url) => !url.startsWith(host.url)),
    [],
  );
});

// A violation is an error in the console, so every other test shows that the page itself makes none.
test("the policy stops inline scripts, inline styles and other origins", async (context) => {
  const other = await serve(SITE);
  context.after(other.close);
  const screen = await open();
  const stopped = await screen.page.evaluate(async (url) => {
    const directives = [];
    const all = new Promise((heard) =>
      addEventListener("securitypolicyviolation", (event) => directives.push(event.effectiveDirective) > 3 && heard()),
    );
    document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    document.body.setAttribute("style", "color: red");
    new Image().src = `${url}icon.svg`;
    await fetch(url, { mode: "no-cors" }).catch(() => {});
    await all;
    return directives.sort();
  }, other.url);
  assert.deepEqual(stopped, ["connect-src", "img-src", "script-src-elem", "style-src-attr"]);
  assert.ok(screen.errors.splice(0).length >= 4);
});

test("before the WASM has come, the page says what it is", async () => {
  const { page } = await blank(ONLINE_ONLY);
  await page.route("**/brass-web*.wasm", () => {});
  await page.goto(site.url, { waitUntil: "domcontentloaded" });
  assert.match(await page.innerText("body"), /Brass:\sBirmingham.*Setting out the board.*Roxley/s);
});

test("without scripts or without WebAssembly, the page says which", async () => {
  const unscripted = await blank({ javaScriptEnabled: false });
  await unscripted.page.goto(site.url);
  assert.match(await unscripted.page.innerText("body"), /needs JavaScript/);
  assert.doesNotMatch(await unscripted.page.innerText("body"), /Setting out/);

  const locked = await blank();
  await locked.page.addInitScript(() => delete window.WebAssembly);
  await locked.page.goto(site.url);
  assert.match(await locked.page.getByRole("alert").innerText(), /needs WebAssembly/);
});

test("it plays without any of the optional features", async () => {
  const screen = await blank();
  await screen.page.addInitScript(() => {
    for (const name of ["serviceWorker", "wakeLock", "clipboard", "share", "storage"]) delete Navigator.prototype[name];
    delete window.AudioContext;
    localStorage.setItem("brass.setting.sounds", "on");
  });
  await playATurn(await screen.visit(site.url));
  for (const name of ["Menu", "Share", /^Copy/]) await screen.press(name);
  await screen.page.getByRole("status").getByText(/cop/i).waitFor();
});

test("About gives the version, the credits and every bundled licence, and a link has a preview", async () => {
  const screen = await open();
  await screen.press("About");
  const version = readFileSync(join(ROOT, "Cargo.toml"), "utf8").match(/^version = "(.*)"/m)[1];
  const about = await screen.page.innerText("dialog");
  for (const words of [`Version ${version}`, "unofficial", "Gavan Brown", "Matt Tolman", "Martin Wallace", "Roxley"])
    assert.ok(about.includes(words), words);
  const licences = readFileSync(join(SITE, await screen.page.getAttribute("dialog a", "href")), "utf8");
  for (const words of [/^- leptos \d/m, /SIL OPEN FONT LICENSE/i, /Apache License/, /MIT/])
    assert.match(licences, words);
  const tree = "tree --offline --target wasm32-unknown-unknown --edges normal,no-proc-macro --prefix none -p brass-web";
  const crates = execFileSync("cargo", tree.split(" "), { cwd: ROOT, encoding: "utf8" }).match(/^\S+ v\S+/gm);
  assert.deepEqual(
    crates.filter((crate) => !licences.includes(`\n- ${crate.replace(" v", " ")}\n`)),
    [],
    "scripts/licences must be run again",
  );
  const picture = await screen.page.getAttribute('meta[property="og:image"]', "content");
  assert.ok(existsSync(join(SITE, picture.split("/").at(-1))));
});
