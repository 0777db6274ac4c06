import { expect } from "vitest";
import { tallyhouse } from "../support/processes.ts";

export const SEED = Number(process.env.FAULT_SEED ?? 1);

/** Ends a workload, and holds the service to its model and to `tallyhouse check`. */
export async function expectNothingLost(workload, service, url) {
  await workload.stop();
  expect(await workload.discrepancies(service)).toEqual([]);
  expect(await tallyhouse(url, "check")).toEqual({ code: 0, output: expect.stringContaining("no differences") });
  expect(workload.acknowledged).toBeGreaterThan(30);
}
