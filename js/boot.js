// What must work before the WASM has started, or after it has died. `src/browser/boot.rs` is the other side.
"use strict";

const brassBoot = (() => {
  const GAME_PREFIX = "brass.game.";
  /** How long a download may bring nothing before the page says so, in milliseconds. */
  const PATIENCE = 10_000;
  /** The smallest module that needs SIMD, as the page's does: a function that takes a v128. */
  const PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0];
  /** The open game's save, and a file of all games if some could not be stored. */
  let kept = { save: "", unsaved: "" };
  /** @type {Event | undefined} */
  let installPrompt;
  /** @type {{ tag: string, file: string, first: Record<string, string> }[]} */
  let languages = [];
  let [firstLanguage, firstWords] = ["en", ""];

  /** @param {boolean} isDark */
  function setDark(isDark) {
    document.documentElement.dataset.theme = isDark ? "dark" : "day";
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", isDark ? "#1c1916" : "#f3ead4");
  }

  /** @type {(name: string) => string | undefined} */
  function storedSetting(name) {
    try {
      return localStorage[`brass.setting.${name}`] ?? JSON.parse(localStorage["brass.settings"])[name];
    } catch {
      return undefined;
    }
  }

  /** The player's choice, or else the first of the browser's languages that there is in its script, or in another. */
  function preferredLanguage() {
    const tags = languages.map(({ tag }) => tag);
    /** @param {(tag: string) => string} kind */
    const firstAlike = (kind) =>
      navigator.languages.flatMap((wanted) => tags.filter((it) => kind(it) === kind(wanted)))[0];
    const chosen = tags.find((tag) => tag === storedSetting("language"));
    return chosen ?? firstAlike(withScript) ?? firstAlike((tag) => tag.split("-")[0]) ?? "en";
  }

  /** "zh-CN" is "zh-Hans". Some systems give tags that are not well formed, such as "en-US@posix". @param {string} tag */
  function withScript(tag) {
    try {
      const { language, script } = new Intl.Locale(tag).maximize();
      return `${language}-${script}`;
    } catch {
      return tag;
    }
  }

  /** @param {string} language */
  function speak(language) {
    const words = languages.find(({ tag }) => tag === language)?.first ?? {};
    const roots = [document, ...[...document.querySelectorAll("template")].map(({ content }) => content)];
    for (const element of roots.flatMap((root) => [...root.querySelectorAll("[data-message]")]))
      element.textContent = words[element.getAttribute("data-message") ?? ""];
    document.documentElement.lang = language;
  }

  /** @param {string} file */
  async function download(file) {
    const response = await fetch(file);
    if (!response.ok) throw new Error(`the download failed with status ${response.status}`);
    return response;
  }

  /** @param {string} language */
  async function fetchWords(language) {
    return (await download(languages.find(({ tag }) => tag === language)?.file ?? "")).text();
  }

  /** Shows one line of the starting screen. @param {string} id */
  function say(id) {
    for (const line of document.querySelectorAll("#starting > p[id]")) line.toggleAttribute("hidden", line.id !== id);
    document.getElementById("retry")?.toggleAttribute("hidden", id === "loading");
  }

  /** @type {(name: string, text: string) => void} */
  function saveFile(name, text) {
    // As text/plain, some browsers would add ".txt" to the name.
    const files = [new File([text], name, { type: "application/octet-stream" })];
    // In an app installed on iOS, a download does nothing, or opens a view with no way back.
    if ("standalone" in navigator && navigator.standalone && navigator.canShare?.({ files }))
      return void navigator.share({ files }).catch(() => {});
    // The address is not revoked, since Safari reads it only after the click has returned.
    Object.assign(document.createElement("a"), { href: URL.createObjectURL(files[0]), download: name }).click();
  }

  /** @type {(glue: string, wasm: string, progress: () => void) => Promise<void>} */
  async function load(glue, wasm, progress) {
    const [{ default: init }, { body }, words] = await Promise.all([
      import(glue),
      download(wasm),
      fetchWords(firstLanguage),
    ]);
    firstWords = words;
    if (!init) throw new SyntaxError("the script is cut short");
    const watched = new TransformStream({ transform: (bytes, stream) => (progress(), stream.enqueue(bytes)) });
    // A browser compiles as it downloads only if the host has named the type.
    const headers = { "content-type": "application/wasm" };
    await init({ module_or_path: new Response(body?.pipeThrough(watched), { headers }) });
  }

  /** The same file of games that the home screen exports. */
  function allGames() {
    if (kept.unsaved) return kept.unsaved;
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(GAME_PREFIX));
    const saves = keys.map((key) => `\n=== game ${key.slice(GAME_PREFIX.length)}\n${localStorage.getItem(key)}`);
    const career = localStorage.getItem("brass.career");
    return `brass-games 1\ngames: ${saves.length}\n${career ? `career: ${career}\n` : ""}${saves.join("")}`;
  }

  function showCrashScreen() {
    const template = document.querySelector("template#recovery");
    if (!(template instanceof HTMLTemplateElement)) return;
    document.body.replaceChildren(template.content);
    // The next load opens the home screen, in case it is this game that brings the page down.
    history.replaceState(null, "", location.pathname + location.search);
    /** @type {(id: string, action: () => void) => void} */
    const on = (id, action) => document.getElementById(id)?.addEventListener("click", action);
    on("recover-game", () => saveFile("brass-recovered.brass", kept.save));
    on("recover-all", () => saveFile("brass-games.txt", allGames()));
    on("recover-restart", () => location.reload());
    if (!kept.save) document.getElementById("recover-game")?.remove();
  }

  // Before the first paint, so that a night board never flashes white.
  const theme = storedSetting("theme");
  setDark(theme === "dark" || (theme !== "day" && matchMedia("(prefers-color-scheme: dark)").matches));

  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && showCrashScreen());
  addEventListener(
    "unhandledrejection",
    ({ reason }) => reason instanceof WebAssembly.RuntimeError && showCrashScreen(),
  );
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installPrompt = event;
  });

  return {
    setDark,
    saveFile,
    say,
    speak,
    fetchWords,
    firstWords: () => firstWords,
    languages: () => JSON.stringify(languages.map(({ tag, first }) => [tag, first["language-name"]])),
    /** The page calls it as soon as it has the starting screen and the list. */
    chooseLanguage() {
      languages = JSON.parse(document.getElementById("languages")?.textContent ?? "[]");
      speak((firstLanguage = preferredLanguage()));
    },
    installPrompt: () => installPrompt,
    started: () => document.getElementById("starting")?.remove(),
    /** @type {(save: string, unsaved: string) => void} */
    keep(save, unsaved) {
      kept = { save, unsaved };
    },
    /** @param {string} message */
    crash(message) {
      console.error(message);
      showCrashScreen();
    },
    /**
     * Trunk writes the call, as Trunk.toml asks.
     * @type {(glue: string, wasm: string) => Promise<void>}
     */
    async start(glue, wasm) {
      document.getElementById("retry")?.addEventListener("click", () => location.reload());
      // By now the crash screen has been read too.
      speak(firstLanguage);
      if (!window.WebAssembly?.validate(new Uint8Array(PROBE))) return say("no-wasm");
      let timer = 0;
      const progress = () => {
        clearTimeout(timer);
        say("loading");
        timer = window.setTimeout(say, PATIENCE, "stalled");
      };
      progress();
      try {
        await load(glue, wasm, progress);
      } catch (error) {
        say(error instanceof WebAssembly.CompileError || error instanceof SyntaxError ? "damaged" : "no-download");
        throw error;
      } finally {
        clearTimeout(timer);
      }
    },
  };
})();
Object.assign(window, { brassBoot });
