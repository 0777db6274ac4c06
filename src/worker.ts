// A worker thread, which answers heavy routes one at a time.
import { workerData } from "piscina";
import { DATA_RULES, declareRoutes } from "./domains.ts";
import { Database } from "./platform/database/database.ts";
import { engineAt } from "./platform/database-setup/open.ts";
import type { Route } from "./platform/http/api.ts";
import { perform } from "./platform/http/perform.ts";
import { resultOf, type Task, type TaskResult, type WorkerData } from "./platform/http/workers.ts";

const { config, address } = workerData as WorkerData;
// The main thread has migrated it. Connections open at the first query, so a worker can start during an outage.
const database = new Database(await engineAt(address), DATA_RULES);
const { routes } = declareRoutes(config, database);

export default function answer({ operationId, call }: Task): Promise<TaskResult> {
  const route = routes.find(({ operation }) => operation.id === operationId) as Route<"read" | "write">;
  return resultOf(() => perform(database, route, call));
}
