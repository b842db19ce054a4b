// A peer's server in a process of its own, which tells its parent what it has used.

import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import type { AddressInfo, Server } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

export const LOOPBACK = "127.0.0.1";
/** The same load runs for this long before it is measured, so that V8 has optimised the server. */
export const WARM_UP_MS = 10_000;
const SETTLE_MS = 1000;

export interface Usage {
  cpuMicroseconds: number;
  residentBytes: number;
}

/** Called in the server's process, once it listens. */
export function reportToParent(listener: Server): void {
  process.on("disconnect", () => process.exit(0));
  process.on("message", () => {
    const { user, system } = process.cpuUsage();
    process.send!({ cpuMicroseconds: user + system, residentBytes: process.memoryUsage.rss() } satisfies Usage);
  });

  process.send!((listener.address() as AddressInfo).port);
}

export class ServerProcess {
  readonly url: string;
  readonly #child: ChildProcess;

  private constructor(child: ChildProcess, port: number) {
    this.#child = child;
    this.url = `http://${LOOPBACK}:${port}`;
  }

  static async start(script: URL): Promise<ServerProcess> {
    // Whatever the server logs goes to stderr, which leaves stdout to the figures.
    const child = fork(script, { stdio: ["ignore", process.stderr, process.stderr, "ipc"] });
    child.on("exit", (status) => {
      throw new Error(`the server stopped, with status ${status}`);
    });

    const [port] = await once(child, "message");
    await sleep(SETTLE_MS);
    return new ServerProcess(child, port);
  }

  async usage(): Promise<Usage> {
    this.#child.send("usage");
    const [usage] = await once(this.#child, "message");
    return usage;
  }
}
