// A real Nostr relay, for this machine alone. `setup_relay` in common.sh installs it. It forgets everything when it ends.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const PROGRAM = fileURLToPath(new URL("../../.tools/relay/bin/nostr-relay", import.meta.url));
const CHECKS = ["is_not_too_large", "is_signed", "is_recent"].map((name) => `nostr_relay.validators.${name}`);

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

export class Relay {
  /** @param {number} [port] any free one, unless given */
  static async start(port) {
    const relay = new Relay(port ?? (await freePort()));
    await relay.ready;
    return relay;
  }

  /** @param {number} port */
  constructor(port) {
    this.port = port;
    this.url = `ws://127.0.0.1:${port}`;
    const folder = mkdtempSync(join(tmpdir(), "brass-relay-"));
    const storage = { "sqlalchemy.url": "sqlite+aiosqlite:///events.sqlite3", validators: CHECKS };
    const settings = { storage, gunicorn: { bind: `127.0.0.1:${port}` }, max_event_size: 65536 };
    // JSON is YAML.
    writeFileSync(join(folder, "config.yaml"), JSON.stringify(settings));
    const program = spawn(PROGRAM, ["-c", "config.yaml", "serve", "--use-uvicorn"], {
      cwd: folder,
      stdio: ["ignore", "ignore", "pipe"],
    });
    const end = () => {
      program.kill("SIGKILL");
      rmSync(folder, { recursive: true, force: true });
    };
    process.once("exit", end);
    const ended = new Promise((resolve) => program.once("close", resolve));
    /** Ends it at once, with no farewell to its sockets. */
    this.kill = async () => {
      process.off("exit", end);
      end();
      await ended;
    };
    this.ready = new Promise((resolve, reject) => {
      let said = "";
      program.stderr.on("data", (text) => (said += text).includes("running on") && resolve(undefined));
      program.once("error", reject).once("close", () => reject(new Error(`the relay did not start:\n${said}`)));
    });
  }
}
