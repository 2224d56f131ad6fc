// Shares the keys and the mouse between the game and the browser. SDL hears all the rest.
import type { Game } from "./game.ts";

const sideButtons = new Map([
  [3, "back"],
  [4, "forward"],
]);

export function shareInput(game: Game): void {
  // SDL takes every key. In a menu the browser may have its shortcuts back, but not in a game,
  // where Control may be the fire key and S would save the page.
  const leaveToBrowser = (event: KeyboardEvent) => {
    const shortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (shortcut && !["Control", "Meta"].includes(event.key) && !game.inAction()) {
      event.stopImmediatePropagation();
    }
  };
  addEventListener("keydown", leaveToBrowser, { capture: true });
  addEventListener("keypress", leaveToBrowser, { capture: true });

  // These would leave the page.
  for (const type of ["mousedown", "mouseup"] as const) {
    addEventListener(type, (event) => {
      const name = sideButtons.get(event.button);
      if (name) {
        event.preventDefault();
        game.mouseButton(name, type === "mousedown");
      }
    });
  }
  addEventListener("contextmenu", (event) => event.preventDefault());

  // SDL cancels the press that would have given a frame the keyboard.
  addEventListener("pointerdown", () => focus());

  document.addEventListener("pointerlockchange", () => {
    if (!document.pointerLockElement) {
      game.pointerFreed();
    }
  });

  // A hidden tab gets no more frames, so it pauses and saves here and now.
  document.addEventListener("visibilitychange", () => document.hidden && game.away());
  addEventListener("pagehide", () => game.away());

  // While it was stored away it heard nothing of what other tabs saved.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}
