// A plain static server on loopback: no compression and no special headers. A test can break it.
import { once } from "node:events";
import fs from "node:fs/promises";
import http from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";

export const root = path.join(import.meta.dirname, "../..");

const site = path.join(root, "build-site/site");
const subfolder = "/some/folder/";
const types: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};

export class Server {
  /** Return true to say that the request has been dealt with. */
  meddle: (url: string, response: http.ServerResponse) => boolean | Promise<boolean> = () => false;
  readonly sent: { url: string; bytes: number }[] = [];
  readonly #server = http.createServer((request, response) => this.#answer(request.url!, response));

  get url(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}${subfolder}`;
  }

  async start(): Promise<this> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    return this;
  }

  stop(): void {
    this.#server.close().closeAllConnections();
  }

  async #answer(url: string, response: http.ServerResponse): Promise<void> {
    if (await this.meddle(url, response)) {
      return;
    }

    const name = new URL(url, "http://any").pathname.replace(/\/$/, "/index.html");
    const body = name.startsWith(subfolder)
      ? await fs.readFile(path.join(site, name.slice(subfolder.length))).catch(() => undefined)
      : undefined;
    this.sent.push({ url, bytes: body?.length ?? 0 });
    response.writeHead(body ? 200 : 404, {
      "content-type": types[path.extname(name)] ?? "application/octet-stream",
    });
    response.end(body);
  }
}
