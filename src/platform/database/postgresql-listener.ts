import pg from "pg";

const RELISTEN_MS = 1000;

/** Listens on a connection of its own, which it opens again whenever it is lost. Returns a function that stops. */
export function listen(
  server: pg.ClientConfig,
  channel: string,
  onNotice: (payload: string) => void,
): () => Promise<void> {
  let client: pg.Client;
  let retry: NodeJS.Timeout | undefined;
  let stopped = false;
  const connect = (): void => {
    const attempt = new pg.Client({ ...server, application_name: "tallyhouse listener" });
    client = attempt;
    const giveUp = (): void => void attempt.end();
    attempt.on("notification", ({ payload = "" }) => onNotice(payload));
    attempt.on("error", giveUp);
    attempt.once("end", () => {
      if (!stopped) retry = setTimeout(connect, RELISTEN_MS);
    });
    attempt
      .connect()
      .then(() => attempt.query(`LISTEN ${channel}`))
      .catch(giveUp);
  };
  connect();
  return async () => {
    stopped = true;
    clearTimeout(retry);
    await client.end();
  };
}
