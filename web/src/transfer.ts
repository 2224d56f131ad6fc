// Files that the player takes from the page, and brings to it.
import { unzipSync, zipSync } from "fflate";
import type { FileSystem } from "starsweep.mjs";
import { isFile, putFile, removeAll, walk } from "./files.ts";
import type { Game } from "./game.ts";
import { savesFolder } from "./saves.ts";

const mebibyte = 2 ** 20;
const sizeLimit = 256 * mebibyte;
const countLimit = 10_000;
const dropFolder = "/dropped";

type Brought = [path: string, file: File];

export function giveFile(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Unpacked, it is a desktop's data folder. */
export function giveSaves(files: FileSystem): void {
  const paths = walk(files, savesFolder).filter((path) => isFile(files, path));
  const entries = paths.map((path) => [path.slice(savesFolder.length + 1), files.readFile(path)]);
  giveFile("starsweep-saves.zip", zipSync(Object.fromEntries(entries)));
}

export function askForFiles(files: FileSystem, game: Game): void {
  const chooser = document.querySelector<HTMLInputElement>("#chooser")!;
  chooser.value = "";
  chooser.onchange = () =>
    takeIn(files, game, async () => [...(chooser.files ?? [])].map((file) => [file.name, file]));
  chooser.click();
}

export function acceptDrops(files: FileSystem, game: Game): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();

    // These cannot be had once the event is over.
    const items = [...(event.dataTransfer?.items ?? [])].map(
      (item) => item.webkitGetAsEntry() ?? item.getAsFile(),
    );
    void takeIn(files, game, async () => {
      const found: Brought[] = [];
      for (const item of items) {
        await gather(item, found);
      }
      return found;
    });
  });
}

async function gather(item: FileSystemEntry | File | null, found: Brought[]): Promise<void> {
  if (item instanceof File) {
    found.push([item.name, item]);
  } else if (item?.isFile) {
    const entry = item as FileSystemFileEntry;
    found.push([entry.fullPath, await new Promise((got, failed) => entry.file(got, failed))]);
  } else if (item) {
    const reader = (item as FileSystemDirectoryEntry).createReader();
    const more = () =>
      new Promise<FileSystemEntry[]>((got, failed) => reader.readEntries(got, failed));
    for (
      let some = await more();
      some.length > 0 && found.length <= countLimit;
      some = await more()
    ) {
      for (const entry of some) {
        await gather(entry, found);
      }
    }
  }
}

// The game is given the file if there is just one, and otherwise the folder that holds them all.
async function takeIn(
  files: FileSystem,
  game: Game,
  bring: () => Promise<Brought[]>,
): Promise<void> {
  try {
    const contents = await unpacked(await bring());
    files.mkdirTree(dropFolder);
    const paths = contents.map(([name, bytes]) => {
      const steps = name.split(/[/\\]/).filter((step) => !["", ".", ".."].includes(step));
      const path = [dropFolder, ...steps].join("/");
      putFile(files, path, bytes);
      return path;
    });

    if (paths.length > 0) {
      game.drop(paths.length === 1 ? paths[0]! : dropFolder);
    }
  } catch (error) {
    game.warn(error instanceof Error ? error.message : "These files cannot be read.");
  }

  files.mkdirTree(dropFolder);
  removeAll(files, dropFolder);
}

async function unpacked(brought: Brought[]): Promise<[string, Uint8Array][]> {
  let bytesInAll = 0;
  let filesInAll = 0;
  const count = (size: number) => {
    if ((bytesInAll += size) > sizeLimit || ++filesInAll > countLimit) {
      throw new Error(`more than the limit of ${sizeLimit / mebibyte} MiB or ${countLimit} files`);
    }
    return true;
  };

  const contents: [string, Uint8Array][] = [];
  for (const [name, file] of brought) {
    try {
      count(file.size);
      const bytes = new Uint8Array(await file.arrayBuffer());
      const inside = name.toLowerCase().endsWith(".zip")
        ? unzipSync(bytes, {
            filter: (entry) => !entry.name.endsWith("/") && count(entry.originalSize),
          })
        : { [name]: bytes };
      contents.push(...Object.entries(inside));
    } catch (error) {
      throw new Error(
        `${file.name}: cannot read: ${error instanceof Error ? error.message : error}`,
      );
    }
  }
  return contents;
}
