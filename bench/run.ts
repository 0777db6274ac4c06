// npm run bench [-- <workload> …]: prints one Markdown row for each comparison.
// BENCH_BESIDE=<a built checkout> measures that version too.

import { cpus } from "node:os";
import { report } from "./figures.ts";
import { Rig } from "./rig.ts";
import { association, manager } from "./workloads/association.ts";
import { contacts } from "./workloads/contacts.ts";
import { feed } from "./workloads/feed.ts";
import { floods } from "./workloads/floods.ts";
import { growth } from "./workloads/growth.ts";
import { history, largeBoard, roundRobin } from "./workloads/history.ts";
import { imports } from "./workloads/imports.ts";
import { instances } from "./workloads/instances.ts";
import { live } from "./workloads/live.ts";
import { mixed } from "./workloads/mixed.ts";
import { ranks } from "./workloads/ranks.ts";
import { reads } from "./workloads/reads.ts";
import { replay } from "./workloads/replay.ts";
import { reports } from "./workloads/reports.ts";
import { series } from "./workloads/series.ts";
import { soak } from "./workloads/soak.ts";
import { start } from "./workloads/start.ts";
import { viewers } from "./workloads/viewers.ts";

/** These take turns with the other build, round by round. */
const IN_ROUNDS = { contacts, reads, ranks, series };
const WORKLOADS: Record<string, (rig: Rig) => Promise<void>> = {
  ...IN_ROUNDS,
  mixed,
  floods,
  feed,
  instances,
  start,
  live,
  replay,
  imports,
  association,
  manager,
  viewers,
  growth,
  history,
  roundRobin,
  largeBoard,
  reports,
  soak,
};

const beside = process.env.BENCH_BESIDE ? [process.env.BENCH_BESIDE] : [];
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(WORKLOADS);
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}\n`);
report("Workload", "Tallyhouse", "Peer", "Ratio");
report("---", "---", "---", "---");
for (const name of chosen) {
  const workload = WORKLOADS[name];
  if (!workload) throw new Error(`There is no workload "${name}". Choose from ${Object.keys(WORKLOADS).join(", ")}.`);
  for (const checkout of name in IN_ROUNDS ? ["."] : [".", ...beside]) {
    if (checkout !== ".") report(`The same on ${checkout}:`, "", "", "");
    const rig = new Rig(checkout, beside);
    await workload(rig).finally(() => rig.clear());
  }
}
