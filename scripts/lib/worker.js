// Talks to the bots' worker without the page.

/**
 * Runs in the page: each request's last reply, and the milliseconds that it took.
 * @param {object[]} requests as in `crates/worker/src/protocol.rs`
 * @returns {Promise<{ reply: any, time: number }[]>}
 */
export async function askWorker(requests) {
  const worker = new Worker("brass-worker_loader.js", { type: "module" });
  const next = () => new Promise((heard) => (worker.onmessage = ({ data }) => heard(JSON.parse(data))));
  await next();
  const answers = [];
  for (const request of requests) {
    const start = performance.now();
    worker.postMessage(JSON.stringify({ id: 1, request }));
    let reply;
    do [, reply] = (await next()).Reply;
    while (reply.Verdict !== undefined);
    if (reply === "Refused") throw new Error("the worker refused");
    answers.push({ reply, time: performance.now() - start });
  }
  worker.terminate();
  return answers;
}
