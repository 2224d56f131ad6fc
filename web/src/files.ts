// Helpers for the folders that the game sees, which are in memory.
import type { FileSystem } from "starsweep.mjs";

export function putFile(files: FileSystem, path: string, bytes: Uint8Array): void {
  files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  files.writeFile(path, bytes);
}

export function isFile(files: FileSystem, path: string): boolean {
  return files.analyzePath(path).exists && !files.isDir(files.stat(path).mode);
}

/** Everything at or under a path, with each folder after what it holds. */
export function walk(files: FileSystem, path: string): string[] {
  if (isFile(files, path)) {
    return [path];
  }
  const names = files.readdir(path).filter((name) => name !== "." && name !== "..");
  return [...names.flatMap((name) => walk(files, `${path}/${name}`)), path];
}

export function removeAll(files: FileSystem, folder: string): void {
  for (const path of walk(files, folder)) {
    if (isFile(files, path)) {
      files.unlink(path);
    } else {
      files.rmdir(path);
    }
  }
}
