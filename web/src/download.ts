// Fetches a bundle however long that takes, and keeps it for next time.
import type { Bundle } from "./bundle.ts";

/** Gets the bytes received so far, and a sentence on what is wrong, or "". */
export type Progress = (received: number, trouble: string) => void;

const silenceLimit = 15_000;
const longestRetryDelay = 8_000;

// A download is called slow if, after this long, it is running at less than this.
const slowAfter = 4_000;
const slowBytesPerSecond = 40_000;

// There is none on a page that is not secure, and a browser may refuse it. The game plays even so.
const cache = (async () => caches.open(`starsweep bundles ${new URL(".", location.href)}`))().catch(
  () => undefined,
);

export type Files = Map<string, Uint8Array<ArrayBuffer>>;

const failures = new Map<Bundle, number>();

/** One try. If it fails, the cause is reported, and after a pause it gives nothing. */
export async function tryToDownload(bundle: Bundle, report: Progress): Promise<Files | undefined> {
  const kept = await fromCache(bundle);
  if (kept) {
    return kept;
  }

  const failed = failures.get(bundle) ?? 0;
  try {
    // The last failure stays on show until this try gets somewhere.
    const packed = await receive(bundle, failed > 0, (received, trouble) => {
      if (received > 0 || failed === 0) {
        report(received, trouble);
      }
    });
    const files = await unpack(bundle, packed);
    await (await cache)?.put(bundle.url, new Response(packed)).catch(() => {});
    return files;
  } catch (error) {
    failures.set(bundle, failed + 1);
    report(0, `${causeOf(error)} Trying again.`);
    await onlineOrAfter(Math.min(1_000 * 2 ** failed, longestRetryDelay));
    return undefined;
  }
}

/** As many tries as it takes. */
export async function download(bundle: Bundle, report: Progress): Promise<Files> {
  return (await tryToDownload(bundle, report)) ?? download(bundle, report);
}

/** Frees the room that earlier versions of the game took. */
export async function forgetAllBut(bundles: Bundle[]): Promise<void> {
  const wanted = new Set(bundles.map((bundle) => new URL(bundle.url, location.href).href));
  const store = await cache;
  for (const request of (await store?.keys()) ?? []) {
    if (!wanted.has(request.url)) {
      await store?.delete(request);
    }
  }
}

class Trouble extends Error {}

function causeOf(error: unknown): string {
  if (error instanceof Trouble) {
    return error.message;
  }
  return navigator.onLine ? "The server cannot be reached." : "This device is offline.";
}

export async function fromCache(bundle: Bundle): Promise<Files | undefined> {
  try {
    const response = await (await cache)?.match(bundle.url);
    return response && (await unpack(bundle, await response.blob()));
  } catch {
    return undefined;
  }
}

async function receive(bundle: Bundle, afresh: boolean, report: Progress): Promise<Blob> {
  const began = performance.now();
  let heardAt = began;
  let received = 0;

  const stopper = new AbortController();
  const look = () => {
    const now = performance.now();
    const rate = (received * 1000) / (now - began);
    const slow = now - began > slowAfter && rate < slowBytesPerSecond;
    report(received, slow ? `The connection is slow: ${Math.round(rate / 1000)} kB a second.` : "");
    if (now - heardAt > silenceLimit) {
      stopper.abort(new Trouble("The server has stopped answering."));
    }
  };
  const watch = setInterval(look, 1_000);

  try {
    // What the browser itself has kept may be the very thing that was damaged.
    const response = await fetch(bundle.url, {
      signal: stopper.signal,
      cache: afresh ? "reload" : "default",
    });
    if (!response.ok || !response.body) {
      const advice =
        response.status === 404 ? " If the game has been updated, reload the page." : "";
      throw new Trouble(`The server answered ${response.status} for ${bundle.url}.${advice}`);
    }

    const pieces = [];
    const reader = response.body.getReader();
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      pieces.push(next.value);
      received += next.value.length;
      heardAt = performance.now();
      look();
    }
    return new Blob(pieces);
  } catch (error) {
    throw stopper.signal.reason ?? error;
  } finally {
    clearInterval(watch);
  }
}

// gzip's own checksum catches a file that was cut short, or a login page in its place.
async function unpack(bundle: Bundle, packed: Blob): Promise<Files> {
  const joined = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")))
    .arrayBuffer()
    .catch(() => {
      throw new Trouble(`${bundle.url} arrived damaged.`);
    });

  let end = 0;
  return new Map(
    bundle.files.map(([name, size]) => [name, new Uint8Array(joined, (end += size) - size, size)]),
  );
}

function onlineOrAfter(delay: number): Promise<unknown> {
  return new Promise((wake) => {
    const signal = AbortSignal.timeout(delay);
    signal.addEventListener("abort", wake);
    addEventListener("online", wake, { signal });
  });
}
