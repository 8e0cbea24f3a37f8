// Which language the page takes, and changing it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { takeDevice } from "../../scripts/lib/playthrough.js";
import { findCutText } from "./measures.js";
import { blank, DESKTOP, furtherOptions, open, site, SMALLEST, testCase } from "./support.js";
import { LANGUAGES, openIn, wordsOf } from "./words.js";

const ONLINE_ONLY = { ...DESKTOP, serviceWorkers: "block" };
const language = (screen) => screen.page.getAttribute("html", "lang");

async function choose(screen, tag) {
  await screen.page.locator(".language select").selectOption(tag);
  await screen.button(wordsOf(tag)("setup-start")).waitFor();
}

test("the page takes the first of the browser's languages that it has, and fetches no other", async () => {
  const cases = {
    "de-AT": "de",
    "it es-419 en": "es",
    "en-US fr": "en",
    "zh-CN": "zh-Hans",
    "zh-TW": "zh-Hans",
    "zh-TW fr-CA": "fr",
    ja: "en",
    "en-US@posix de": "de",
  };
  for (const [wanted, tag] of Object.entries(cases)) {
    const screen = await blank(ONLINE_ONLY);
    const fetched = [];
    screen.page.on("request", (request) => fetched.push(...(request.url().match(/(?<=words\/).*(?=-)/) ?? [])));
    await screen.page.addInitScript(
      (value) => Object.defineProperty(navigator, "languages", { value }),
      wanted.split(" "),
    );
    await screen.visit(site.url);
    const title = wordsOf(tag)("title").replaceAll("\u00a0", " ");
    assert.deepEqual(
      [await language(screen), fetched, (await screen.page.title()).replaceAll("\u00a0", " ")],
      [tag, [tag], title],
      wanted,
    );
  }
});

test("a choice overrides the browser, keeps the form and the focus, lasts, and works offline", async () => {
  const screen = await open();
  await screen.page.getByLabel("Name of player 1").fill("Ada");
  await screen.press("3 players");
  await furtherOptions(screen);
  await screen.page.getByRole("textbox", { name: "Seed" }).fill("abc");
  await screen.page.waitForFunction(() => navigator.serviceWorker.controller);
  await screen.page.context().route("**/words/*", (route) => route.abort());
  await screen.page.context().setOffline(true);
  await screen.page.getByLabel("Language").focus();
  for (const tag of LANGUAGES.toReversed()) {
    await choose(screen, tag);
    const typed = await screen.page.locator(".setup input:visible").evaluateAll((all) => all.map((it) => it.value));
    assert.deepEqual([await language(screen), typed], [tag, ["Ada", "", "", "abc"]]);
    assert.equal(await screen.page.locator(":focus").getAttribute("aria-label"), wordsOf(tag)("language"));
  }
  await screen.reload();
  assert.deepEqual([await language(screen), await screen.page.locator(".language select").inputValue()], ["de", "de"]);
});

test("a language that cannot be fetched says so, and the page stays as it was", async () => {
  const screen = await open(ONLINE_ONLY);
  await screen.page.route("**/words/*", (route) => route.abort());
  await screen.page.getByLabel("Language").selectOption("fr");
  await screen.page.getByText("That language could not be loaded").first().waitFor();
  assert.deepEqual([await language(screen), await screen.page.locator(".language select").inputValue()], ["en", "en"]);
  screen.errors.length = 0;
});

test("the starting and crash screens are in the player's language", async () => {
  const screen = await blank({ ...ONLINE_ONLY, locale: "fr-FR" });
  await screen.page.route("**/words/*", (route) => route.abort(), { times: 1 });
  await screen.page.goto(site.url);
  assert.equal(await screen.page.getByRole("alert").textContent(), wordsOf("fr")("start-no-download"));
  await screen.press(wordsOf("fr")("start-retry"));
  await screen.started();
  await choose(screen, "zh-Hans");
  await screen.page.evaluate(() => window.brassBoot.crash("a test"));
  assert.equal(await screen.page.textContent("h1"), wordsOf("zh-Hans")("crash-title"));
  screen.errors.length = 0;
});

test("four players' cards on the smallest phone have room for a late game's figures", async () => {
  for (const tag of LANGUAGES) {
    const [screen, t] = await openIn(tag, SMALLEST);
    await screen.import(testCase("made-03-sound-4p").upTo(120));
    await takeDevice(screen);
    const sum = t("pounds", { amount: 28 });
    for (const [figure, text] of Object.entries({ spent: sum, income: sum, projected: "128" })) {
      await screen.page.locator(`.now .${figure} b`).evaluate((element, text) => (element.textContent = text), text);
    }
    assert.deepEqual(await screen.page.evaluate(findCutText, []), [], tag);
    await screen.close();
  }
});
