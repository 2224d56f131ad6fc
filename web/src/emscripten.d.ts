// What the build supplies: Emscripten's module, and the globals that imports.js is run among.

declare module "starsweep.mjs" {
  export interface FileSystem {
    mkdirTree(folder: string): void;
    writeFile(path: string, bytes: Uint8Array): void;
    readFile(path: string): Uint8Array<ArrayBuffer>;
    readdir(folder: string): string[];
    unlink(path: string): void;
    rmdir(folder: string): void;
    utime(path: string, accessed: number, written: number): void;
    analyzePath(path: string): { exists: boolean };
    stat(path: string): { mode: number; mtime: Date };
    isDir(mode: number): boolean;
  }

  export interface Program {
    FS: FileSystem;
    canvas: HTMLCanvasElement;
    host: import("./host.ts").Host;
    SDL2: { audioContext?: AudioContext | undefined };
    ccall<Result>(name: string, result: string | null, types: string[], values: unknown[]): Result;
  }

  export default function createProgram(options: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance) => void,
    ): void;
  }): Promise<Program>;
}

declare const Module: import("starsweep.mjs").Program;
declare const HEAPU8: Uint8Array<ArrayBuffer>;
declare function UTF8ToString(address: number): string;
declare function stringToNewUTF8(text: string): number;
declare function addToLibrary(
  library: Record<string, string[] | ((...numbers: number[]) => unknown)>,
): void;
