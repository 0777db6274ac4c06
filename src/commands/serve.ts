import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setFlagsFromString } from "node:v8";
import closeWithGrace from "close-with-grace";
import type { FastifyBaseLogger } from "fastify";
import { buildApp } from "../app.ts";
import { admitFirstAdmin } from "../identity/first-start.ts";
import { KEYS } from "../identity/keys.ts";
import { joinLink, networkAddresses } from "../identity/links.ts";
import { BackupFolder } from "../platform/backup/folder.ts";
import { type Config, readConfig, SetupError } from "../platform/config.ts";
import { engineFor, formatOf } from "../platform/database-setup/open.ts";
import { createLog } from "../platform/log.ts";
import { messageOf } from "../platform/problem.ts";
import { openUpgraded } from "./upgrade.ts";

const GRACE_MS = 25_000;
const STOP_SIGNALS = ["SIGINT", "SIGTERM"] as const;
/** A terminal sends Ctrl-C to npm too, which passes it on. Only a later signal means to stop at once. */
const ECHO_MS = 1000;

function listenFailure(error: unknown, { HOST, PORT }: Config): SetupError {
  const isTaken = (error as NodeJS.ErrnoException).code === "EADDRINUSE";
  return new SetupError(
    isTaken
      ? `Port ${PORT} on ${HOST} is already in use. Stop what is using it, or set PORT.`
      : `Can't listen on HOST ${HOST}, PORT ${PORT}: ${messageOf(error)}`,
  );
}

/** The port may be held by an earlier version of Tallyhouse, whose database must not be upgraded while it runs. */
async function checkPortIsFree(config: Config): Promise<void> {
  const trial = createServer((socket) => socket.destroy()).listen(config.PORT, config.HOST);
  await once(trial, "listening").catch((error) => Promise.reject(listenFailure(error, config)));
  await once(trial.close(), "close");
}

function stopWithGrace(stop: () => Promise<void>, log: FastifyBaseLogger): void {
  const { close } = closeWithGrace({ delay: GRACE_MS, logger: false, skip: [...STOP_SIGNALS] }, async ({ err }) => {
    if (err) log.fatal({ err }, "stopping after an unexpected error");
    await stop();
  });
  let firstAt: number | undefined;
  function onSignal(): void {
    if (firstAt === undefined) close();
    firstAt ??= performance.now();
    if (performance.now() - firstAt > ECHO_MS) process.exit(1);
  }
  for (const signal of STOP_SIGNALS) process.on(signal, onSignal);
}

export async function serve({ lan }: { lan?: true }): Promise<void> {
  // On a large machine V8 lets the heap grow to four times what is in use before it collects.
  setFlagsFromString("--heap-growing-percent=50");
  // Requests wait together, so V8 would take their objects for long-lived ones and keep them long after the answer.
  setFlagsFromString("--no-allocation-site-pretenuring");
  const config = { ...readConfig(), ...(lan && { HOST: "0.0.0.0" }) };
  await checkPortIsFree(config);
  const engine = await engineFor(config.DATABASE_URL);
  const folder = BackupFolder.of(config, engine);
  const closeAndFail = (error: unknown): Promise<never> => engine.close().then(() => Promise.reject(error));
  const lastBackup = (await formatOf(engine).catch(closeAndFail)) ? undefined : folder?.setAside();
  const database = await openUpgraded(engine, folder).catch(closeAndFail);
  const log = createLog(config.TALLYHOUSE_LOG_LEVEL);
  const app = await buildApp(config, database, log).catch(closeAndFail);
  const stop = async (): Promise<void> => {
    await app.close();
    await database.close();
  };

  try {
    await app.listen({ host: config.HOST, port: config.PORT, backlog: 4096, listenTextResolver: () => "listening" });
  } catch (error) {
    await stop();
    throw listenFailure(error, config);
  }

  stopWithGrace(stop, log);
  // The admin is made only now that the service listens, since the key and link are shown just once.
  const admin = config.TALLYHOUSE_ADMIN_KEY
    ? null
    : await database.write([KEYS], admitFirstAdmin).catch((error) => stop().then(() => Promise.reject(error)));
  const { address, port } = app.server.address() as AddressInfo;
  const url = `http://${address.includes(":") ? `[${address}]` : address}:${port}`;
  const lines = [
    `Tallyhouse is running at ${url}`,
    ...networkAddresses(config).map((each) => `On this network, as from a phone: http://${each}:${port}`),
    ...(config.HOST === "127.0.0.1" && !config.TALLYHOUSE_PUBLIC_URL
      ? ["Only this computer can connect. To let phones in, start it with --lan (npm start -- --lan)."]
      : []),
    `API docs: ${url}/docs`,
    `Database: ${engine.location}`,
    `Daily backups: ${folder?.path ?? "turned off"}`,
  ];
  if (engine.notice) lines.push(engine.notice);
  if (lastBackup)
    lines.push(
      "There was no database, so this one is new and empty. The backups of the one that has gone are kept.",
      `To bring its data back, run: tallyhouse restore --replace ${lastBackup}`,
    );
  if (admin)
    lines.push(
      `Admin key (shown only this once): ${admin.key}`,
      `Open this link to sign in as the admin (it works once): ${joinLink(config, url, admin.code)}`,
    );
  console.log(lines.join("\n"));
}
