// Starts the game: downloads what the title needs, loads the saves, and then calls it every frame.
import createProgram, { type Program } from "starsweep.mjs";
import { Assets } from "./assets.ts";
import type { Bundles } from "./bundle.ts";
import { download, forgetAllBut } from "./download.ts";
import { Game } from "./game.ts";
import { makeHost } from "./host.ts";
import { shareInput } from "./input.ts";
import { Locks } from "./locks.ts";
import { Saves } from "./saves.ts";
import { openSpeakers } from "./sound.ts";
import { hideSplash, showFailure, showProgress } from "./splash.ts";
import { acceptDrops } from "./transfer.ts";

/** tools/pack.ts writes it in. */
declare const bundles: Bundles;

declare global {
  /** For the browser's console: `starsweep.verify(bytes)` checks a replay. */
  var starsweep: Game;
}

async function instantiate(wasm: Uint8Array<ArrayBuffer>): Promise<Program> {
  const module = await WebAssembly.compile(wasm);
  return new Promise((resolve, reject) => {
    createProgram({
      instantiateWasm: (imports, done) =>
        WebAssembly.instantiate(module, imports).then(done, reject),
    }).then(resolve, reject);
  });
}

function fail(error: unknown): void {
  showFailure(
    error instanceof WebAssembly.CompileError
      ? "This browser's WebAssembly is too old for Starsweep. A current Chrome, Edge, Firefox or Safari will run it."
      : `Starsweep cannot go on (${error}). Reload the page: the game that you were playing has been kept.`,
  );
}

function runFrames(game: Game): void {
  requestAnimationFrame(() => {
    try {
      if (game.frame()) {
        runFrames(game);
      }
    } catch (error) {
      fail(error);
    }
  });
}

async function start(): Promise<void> {
  const total = bundles.program.size + bundles.title.size;
  const progressFrom = (before: number) => (received: number, trouble: string) =>
    showProgress((before + received) / total, trouble);

  // The program is compiled while the title's pictures arrive.
  const [wasm] = (await download(bundles.program, progressFrom(0))).values();
  const [program, title] = await Promise.all([
    instantiate(wasm!),
    download(bundles.title, progressFrom(bundles.program.size)),
  ]);

  const game = new Game(program);
  const assets = new Assets(program.FS, bundles.later);
  const saves = new Saves(program.FS, (message) => game.warn(message));
  const locks = new Locks();
  assets.put(title);
  await locks.watch();
  await saves.load();

  program.host = makeHost(program, game, assets, saves, locks);
  program.SDL2 = { audioContext: openSpeakers() };
  shareInput(game);
  acceptDrops(program.FS, game);

  if (game.start() && game.frame()) {
    globalThis.starsweep = game;
    hideSplash();
    runFrames(game);
    void keepForOffline(assets);
  }
}

// A browser may refuse any of this, and then the game is only not kept.
async function keepForOffline(assets: Assets): Promise<void> {
  const worker = (async () => navigator.serviceWorker.register("service-worker.js"))();
  await Promise.allSettled([worker, assets.fetchAll()]);
  await forgetAllBut([bundles.program, bundles.title, ...bundles.later]).catch(() => {});
}

start().catch(fail);
