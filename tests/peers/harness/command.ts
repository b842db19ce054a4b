// A peer's command line, and its one line of JSON.

import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { ServerProcess } from "./server-process.ts";

export interface Options {
  tables: number;
  players: number;
  seconds: number;
}

export type Figures = Record<string, number>;
export type Workload = (server: ServerProcess, options: Options) => Promise<Figures>;

export interface Peer {
  /** The npm package whose version is reported. */
  name: string;
  server: URL;
  workloads: Record<string, Workload>;
}

export async function main(peer: Peer): Promise<never> {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: {
      tables: { type: "string", default: "500" },
      players: { type: "string", default: "400" },
      seconds: { type: "string", default: "15" },
    },
  });
  const options = { tables: Number(values.tables), players: Number(values.players), seconds: Number(values.seconds) };
  const workload = peer.workloads[positionals[0]];

  if (!workload || !Object.values(options).every((count) => Number.isInteger(count) && count > 0)) {
    fail(`usage: run ${Object.keys(peer.workloads).join("|")} [--tables N] [--players N] [--seconds S]`);
  }

  const figures = await workload(await ServerProcess.start(peer.server), options);
  const rounded = Object.entries(figures).map(([key, figure]) => [key, Math.round(figure * 100) / 100]);

  console.log(JSON.stringify({ version: versionOf(peer.name), ...Object.fromEntries(rounded) }));
  process.exit(0);
}

export function fail(reason: string): never {
  console.error(reason);
  process.exit(1);
}

function versionOf(name: string): string {
  const manifest = new URL(`../node_modules/${name}/package.json`, import.meta.url);
  return JSON.parse(readFileSync(manifest, "utf8")).version;
}
