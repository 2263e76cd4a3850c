// Talks to the studio's server.

const MOST_UPLOAD_BYTES = Number(document.body.dataset.mostUploadBytes);
const UNREACHABLE =
  "The studio does not answer. Start it again with `playpress studio`; your work in this tab is kept.";

/** A failure in words for the user. `symbols` are the rows that it is about. */
export class Problem extends Error {
  constructor(message, symbols = []) {
    super(message);
    this.symbols = symbols;
  }
}

/** Runs a job, and hands each event to the handler of its name. Aborting the signal cancels it. */
export async function runJob(name, request, handlers, signal) {
  const response = await post(`/jobs/${name}`, JSON.stringify(request), signal);
  for await (const line of lines(response)) {
    signal?.throwIfAborted();
    const { event, ...fields } = JSON.parse(line);
    if (event === "error") throw new Problem(fields.message, fields.symbols);
    handlers[event]?.(fields);
    if (event === "done") return;
  }
  throw new Problem(UNREACHABLE);
}

/** Gives what jobs know the file by. */
export async function upload(file, signal) {
  if (file.size > MOST_UPLOAD_BYTES) {
    throw new Problem(`${file.name} is larger than the limit of ${MOST_UPLOAD_BYTES / 1e6} MB.`);
  }
  await file.slice(0, 1).arrayBuffer().catch(() => {
    throw new Problem(`${file.name} cannot be read. Copy it to this computer, and try again.`);
  });
  const { id } = await (await post("/uploads", file, signal)).json();
  return { name: file.name.toWellFormed(), id };
}

export const downloadAddress = ({ id, name }) => `/downloads/${id}/${encodeURIComponent(name)}`;

async function post(address, body, signal) {
  const response = await fetch(address, { method: "POST", body, signal }).catch(unreachable);
  if (!response.ok) throw new Problem(await response.text());
  return response;
}

async function* lines(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (;;) {
    const { done, value } = await reader.read().catch(unreachable);
    if (done) return;
    const parts = value.split("\n");
    parts[0] = rest + parts[0];
    rest = parts.pop();
    yield* parts;
  }
}

function unreachable(error) {
  throw error.name === "AbortError" ? error : new Problem(UNREACHABLE);
}
