// What must work before the WASM has started, or after it has died. `src/browser/boot.rs` is the other side.
"use strict";

const brassBoot = (() => {
  const GAME_PREFIX = "brass.game.";
  /** The open game's save, and a file of all games if some could not be stored. */
  let kept = { save: "", unsaved: "" };
  /** @type {Event | undefined} */
  let installPrompt;

  /** @param {boolean} isDark */
  function setDark(isDark) {
    document.documentElement.dataset.theme = isDark ? "dark" : "day";
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", isDark ? "#1c1916" : "#f3ead4");
  }

  /** @returns {string | undefined} */
  function storedTheme() {
    try {
      return localStorage["brass.setting.theme"] ?? JSON.parse(localStorage["brass.settings"]).theme;
    } catch {
      return undefined;
    }
  }

  /** @param {string} id */
  function explain(id) {
    document.getElementById("loading")?.remove();
    document.getElementById(id)?.removeAttribute("hidden");
  }

  /** @type {(name: string, text: string) => void} */
  function saveFile(name, text) {
    // As text/plain, some browsers would add ".txt" to the name. The address is not revoked, since
    // Safari reads it only after the click has returned.
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
  }

  /** The same file of games that the home screen exports. */
  function allGames() {
    if (kept.unsaved) return kept.unsaved;
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(GAME_PREFIX));
    const saves = keys.map((key) => `\n=== game ${key.slice(GAME_PREFIX.length)}\n${localStorage.getItem(key)}`);
    return `brass-games 1\n${saves.join("")}`;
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
  const theme = storedTheme();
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
      if (typeof WebAssembly === "undefined") return explain("no-wasm");
      try {
        const [{ default: init }, { ok, status, body }] = await Promise.all([import(glue), fetch(wasm)]);
        if (!ok) throw new Error(`the download failed with status ${status}`);
        // A browser compiles as it downloads only if the host has named the type.
        await init({ module_or_path: new Response(body, { headers: { "content-type": "application/wasm" } }) });
      } catch (error) {
        explain(error instanceof WebAssembly.CompileError ? "no-wasm" : "no-download");
        throw error;
      }
    },
  };
})();
Object.assign(window, { brassBoot });
