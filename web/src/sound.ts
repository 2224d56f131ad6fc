// The browser's side of the sound: it begins at the first gesture, and stops while the tab is hidden.

// That of the game's files. The browser converts it far more cheaply than the game could.
const sampleRate = 44_100;

export function openSpeakers(): AudioContext | undefined {
  if (!("AudioContext" in globalThis)) {
    return undefined;
  }

  const speakers = new AudioContext({ sampleRate });
  const follow = () => void (document.hidden ? speakers.suspend() : speakers.resume());
  for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend", "gamepadconnected"]) {
    addEventListener(gesture, follow, { capture: true });
  }
  document.addEventListener("visibilitychange", follow);
  return speakers;
}
