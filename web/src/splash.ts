// What the page itself shows: the progress bar before the title, and a sentence if all is lost.

const splash = document.querySelector<HTMLElement>("#splash")!;
const bar = splash.querySelector("progress")!;
const words = splash.querySelector("#words")!;

export function showProgress(done: number, trouble: string): void {
  bar.value = done;
  words.textContent = trouble;
}

export function hideSplash(): void {
  splash.hidden = true;
}

export function showFailure(sentence: string): void {
  splash.hidden = false;
  bar.hidden = true;
  words.textContent = sentence;
}
