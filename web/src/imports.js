// Emscripten links these to src/platform/browser/page.hpp. They only convert, and call host.ts.
addToLibrary({
  page_has_asset: (name) => Module.host.hasAsset(UTF8ToString(name)),
  page_download_done: () => Module.host.downloadDone(),
  page_download_trouble: () => stringToNewUTF8(Module.host.downloadTrouble()),
  page_download_trouble__deps: ["$stringToNewUTF8"],

  page_give_file: (name, bytes, size) =>
    Module.host.giveFile(UTF8ToString(name), HEAPU8.slice(bytes, bytes + size)),
  page_give_saves: () => Module.host.giveSaves(),
  page_ask_for_files: () => Module.host.askForFiles(),
  page_fail: (message) => Module.host.fail(UTF8ToString(message)),

  page_touch_comes_first: () => Module.host.touchComesFirst(),
  page_width: () => Module.host.size().width,
  page_height: () => Module.host.size().height,
  page_is_fullscreen: () => Module.host.isFullscreen(),
  page_set_fullscreen: (fullscreen) => Module.host.setFullscreen(Boolean(fullscreen)),
  page_has_gpu: () => Module.host.hasGpu(),
  page_gpu_was_lost: () => Module.host.gpuWasLost(),
  page_renew_canvas: () => Module.host.renewCanvas(),

  page_keep: (path) => Module.host.keep(UTF8ToString(path)),
  page_storage_trouble: () => stringToNewUTF8(Module.host.storageTrouble()),
  page_storage_trouble__deps: ["$stringToNewUTF8"],
  page_lock: (folder) => Module.host.lock(UTF8ToString(folder)),
  page_unlock: (folder) => Module.host.unlock(UTF8ToString(folder)),
});
