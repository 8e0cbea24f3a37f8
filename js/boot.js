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
    const [{ default: init }, { ok, status, body }] = await Promise.all([import(glue), fetch(wasm)]);
    if (!ok) throw new Error(`the download failed with status ${status}`);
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
    return `brass-games 1\ngames: ${saves.length}\n${saves.join("")}`;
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
      document.getElementById("retry")?.addEventListener("click", () => location.reload());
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
