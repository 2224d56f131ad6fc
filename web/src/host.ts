// All that the game may ask of the page.
import type { Program } from "starsweep.mjs";
import type { Assets } from "./assets.ts";
import { Display, hasGpu } from "./display.ts";
import type { Game } from "./game.ts";
import type { Locks } from "./locks.ts";
import type { Saves } from "./saves.ts";
import { showFailure } from "./splash.ts";
import { askForFiles, giveFile, giveSaves } from "./transfer.ts";

export type Host = ReturnType<typeof makeHost>;

export function makeHost(program: Program, game: Game, assets: Assets, saves: Saves, locks: Locks) {
  const display = new Display(program, game);
  return {
    /** Whether a file or folder is in /assets yet. If not, it is fetched next. */
    hasAsset: (name: string) => assets.has(name),
    /** From 0 to 1, or -1 once everything has arrived. */
    downloadDone: () => (assets.complete ? -1 : assets.done),
    downloadTrouble: () => assets.trouble,

    giveFile,
    giveSaves: () => giveSaves(program.FS),
    askForFiles: () => askForFiles(program.FS, game),
    fail: (message: string) => showFailure(`Starsweep cannot go on: ${message}`),

    touchComesFirst: () => matchMedia("(pointer: coarse)").matches,
    size: () => display.size(),
    isFullscreen: () => display.fullscreen,
    setFullscreen: (fullscreen: boolean) => display.setFullscreen(fullscreen),
    hasGpu,
    gpuWasLost: () => display.gpuWasLost,
    renewCanvas: () => display.renewCanvas(),

    /** A file in /saves has been written or removed. */
    keep: (path: string) => saves.keep(path),
    /** Why nothing can be saved, or "". */
    storageTrouble: () => saves.trouble(),
    /** False if any tab holds the folder. */
    lock: (folder: string) => locks.take(folder),
    unlock: (folder: string) => locks.release(folder),
  };
}
