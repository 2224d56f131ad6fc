// The form in which the game is downloaded. tools/pack.ts writes it.

/** Some files, joined in order and gzipped. */
export interface Bundle {
  /** It holds a hash of the contents, so a copy that has been kept is never out of date. */
  url: string;
  size: number;
  files: [name: string, size: number][];
  /** The place in `later` of another that must be there first. */
  after?: number;
}

export interface Bundles {
  /** The WebAssembly, and what the title screen needs. */
  program: Bundle;
  title: Bundle;
  /** In the order in which a new player will need them. */
  later: Bundle[];
}
