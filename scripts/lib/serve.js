// usage: serve.js DIR PORT [--relay]
import { Relay } from "./relay.js";
import { serve } from "./server.js";

const [folder, port, flag] = process.argv.slice(2);
// Always the same port, so that the rooms of the last run go on.
const relay = flag === "--relay" ? await Relay.start(Number(port) + 1000) : undefined;
try {
  const { url } = await serve(folder, { port: Number(port), relays: relay ? [relay.url] : "the folder's own" });
  if (relay) console.log(`\nRooms use the relay at ${relay.url}. Each browser profile is a device of its own.`);
  console.log(`\nPlay at ${url} (Ctrl+C stops the server)`);
} catch (error) {
  // Another port would be another origin, with none of the saved games, so none is picked silently.
  console.error(`error: cannot serve on port ${port}: ${error instanceof Error ? error.message : error}`);
  console.error("Free it, or name another: scripts/serve 8081");
  process.exitCode = 1;
  await relay?.kill();
}
for (const signal of relay ? ["SIGINT", "SIGTERM"] : []) process.once(signal, () => process.exit());
