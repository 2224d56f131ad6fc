// pack.ts BUILD OUT: makes the folder for a web server from what CMake built.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import type { Bundle, Bundles } from "../src/bundle.ts";

const [build, out] = process.argv.slice(2).map((folder) => path.resolve(folder));
if (!build || !out) {
  throw new Error("usage: pack.ts BUILD OUT");
}
const web = path.join(import.meta.dirname, "..");
const assets = path.join(build, "assets");

// The first with WebAssembly's SIMD and exceptions, and DecompressionStream.
const browsers = ["chrome95", "firefox113", "safari16.4"];

const hashOf = (bytes: Uint8Array | string) =>
  createHash("sha256").update(bytes).digest("hex").slice(0, 12);

const write = (name: string, contents: Uint8Array | string): string => {
  fs.mkdirSync(path.dirname(path.join(out, name)), { recursive: true });
  fs.writeFileSync(path.join(out, name), contents);
  return name;
};

// It is compressed here since a plain host does not, and not called .gz lest one undo that.
function bundle(label: string, folder: string, names: string[]): Bundle {
  const contents = names.map((name) => fs.readFileSync(path.join(folder, name)));
  const packed = gzipSync(Buffer.concat(contents), { level: 9 });
  return {
    url: write(`bundles/${label}-${hashOf(packed)}.bin`, packed),
    size: packed.length,
    files: names.map((name, index) => [name, contents[index]!.length]),
  };
}

function makeBundles(build: string): Bundles {
  const left = new Set(fs.globSync("*/*.*", { cwd: assets }).sort());
  const take = (pattern: RegExp) =>
    [...left].filter((name) => pattern.test(name) && left.delete(name));
  const namesIn = (pattern: RegExp) => [...left].flatMap((name) => pattern.exec(name)?.[1] ?? []);

  const title = take(/^(fonts|sprites|stages)\/|^backdrops\/title|^sounds\/menu-/);
  const themes = namesIn(/^backdrops\/(.+)\.jpg$/);
  const pieces = namesIn(/^music\/(.+)\.ogg$/);

  // No backdrop arrives before the explosions, so a stage that has its own has all that it needs.
  const later = [bundle("play", assets, take(/^(effects|sounds)\//))];
  const addTheme = (name: string) => {
    const files = take(new RegExp(`^backdrops/${name}[-.]`));
    later.push(...(files.length > 0 ? [{ ...bundle(name, assets, files), after: 0 }] : []));
  };
  const addMusic = (name: string) => {
    const files = take(new RegExp(`^music/${name}\\.`));
    later.push(...(files.length > 0 ? [bundle(`music-${name}`, assets, files)] : []));
  };

  // The campaign's stages are in files such as 1-low-orbit.toml.
  const stages = title.flatMap((name) => /^stages\/\d+-(.+)\.toml$/.exec(name)?.[1] ?? []);
  addTheme(stages[0]!);
  ["title", stages[0]!].forEach(addMusic);
  [...stages, ...themes].forEach(addTheme);
  ["boss", ...stages, ...pieces].forEach(addMusic);

  if (left.size > 0) {
    throw new Error(`no bundle takes ${[...left].join(", ")}`);
  }
  return {
    program: bundle("program", build, ["starsweep.wasm"]),
    title: bundle("title", assets, title),
    later,
  };
}

function script(entry: string, constants: Record<string, unknown>): string {
  const define = Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]);
  const { outputFiles } = esbuild.buildSync({
    entryPoints: [path.join(web, entry)],
    alias: { "starsweep.mjs": path.join(build!, "starsweep.mjs") },
    define: { ...Object.fromEntries(define), "import.meta.url": "location.href" },
    target: browsers,
    format: "iife",
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles[0]!.text;
}

fs.rmSync(out, { recursive: true, force: true });

const main = script("src/main.ts", { bundles: makeBundles(build) });
const mainName = write(`starsweep-${hashOf(main)}.js`, main);
const page = fs
  .readFileSync(path.join(web, "page/index.html"), "utf8")
  .replace("MAIN_SCRIPT", mainName);
write("index.html", page);

const copies = {
  "manifest.json": path.join(web, "page/manifest.json"),
  "icon.png": path.join(web, "../packaging/icon-128.png"),
  "icon.svg": path.join(assets, "sprites/icon.svg"),
  "logo.svg": path.join(assets, "sprites/logo.svg"),
};
const copied = Object.entries(copies).map(([name, from]) => write(name, fs.readFileSync(from)));

write(
  "service-worker.js",
  script("worker/service-worker.ts", {
    pageFiles: ["./", mainName, ...copied],
    version: hashOf(page),
  }),
);
