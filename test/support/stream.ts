import { onTestFinished } from "vitest";

/** Follows server-sent events into `events`, until the test ends. */
export async function watch(url, headers = {}) {
  const abort = new AbortController();
  onTestFinished(() => abort.abort());
  const response = await fetch(url, { headers, signal: abort.signal });
  const viewer = { status: response.status, events: [], ended: false, close: () => abort.abort() };
  (async () => {
    let text = "";
    for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
      const blocks = (text + chunk).split("\n\n");
      text = blocks.pop();
      for (const [, id, data] of blocks.map((block) => /^id: (.*)\ndata: (.*)$/.exec(block)).filter(Boolean))
        viewer.events.push({ id: Number(id), data: JSON.parse(data) });
    }
  })()
    .catch(() => {})
    .finally(() => Object.assign(viewer, { ended: true }));
  return viewer;
}
