// npm run bench [-- <workload> …]: prints one Markdown row for each comparison.
import { cpus } from "node:os";
import { report } from "./figures.ts";
import { Rig } from "./rig.ts";
import { contacts } from "./workloads/contacts.ts";
import { growth } from "./workloads/growth.ts";
import { imports } from "./workloads/imports.ts";
import { live } from "./workloads/live.ts";
import { ranks } from "./workloads/ranks.ts";
import { reads } from "./workloads/reads.ts";
import { replay } from "./workloads/replay.ts";
import { series } from "./workloads/series.ts";
import { soak } from "./workloads/soak.ts";
import { start } from "./workloads/start.ts";
import { viewers } from "./workloads/viewers.ts";

const WORKLOADS: Record<string, (rig: Rig) => Promise<void>> = {
  start,
  contacts,
  reads,
  ranks,
  series,
  live,
  replay,
  imports,
  viewers,
  growth,
  soak,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(WORKLOADS);
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}\n`);
report("Workload", "Tallyhouse", "Peer", "Ratio");
report("---", "---", "---", "---");
for (const name of chosen) {
  const workload = WORKLOADS[name];
  if (!workload) throw new Error(`There is no workload "${name}". Choose from ${Object.keys(WORKLOADS).join(", ")}.`);
  const rig = new Rig();
  await workload(rig).finally(() => rig.clear());
}
