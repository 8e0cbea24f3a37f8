// usage: serve.js DIR PORT
import { serve } from "./server.js";

const [folder, port] = process.argv.slice(2);
try {
  const { url } = await serve(folder, { port: Number(port) });
  console.log(`\nPlay at ${url} (Ctrl+C stops the server)`);
} catch (error) {
  // Another port would be another origin, with none of the saved games, so none is picked silently.
  console.error(`error: cannot serve on port ${port}: ${error instanceof Error ? error.message : error}`);
  console.error("Free it, or name another: scripts/serve 8081");
  process.exitCode = 1;
}
