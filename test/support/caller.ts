import supertest from "supertest";
import { checkAgainstContract } from "./contract.ts";

export const ADMIN_KEY = "the-admin-key-of-the-test-suite";
const AS_WRITTEN = /^bowler:|^ignore:Final average$|:(replace|averages|bowled)$|^like\w+:separate/;

/**
 * Calls the API with one key, or with null none, and checks every answer against openapi.yaml.
 * `send` gives supertest's request. The verbs expect success and give the body, and `refused` gives the problem.
 */
export function callerOf(url, key = ADMIN_KEY) {
  const send = (method, path, body) => {
    const full = /^\/(healthz|readyz|metrics|docs|openapi)/.test(path) ? path : `/v1${path}`;
    const request = supertest(url)[method.toLowerCase()](full);
    if (key) request.auth(key, { type: "bearer" });
    return request.send(body).expect((response) => checkAgainstContract(method, full, response));
  };
  const bodyOf = async (request) => {
    const response = await request;
    if (!response.ok) throw new Error(`${request.method} ${request.url} answered ${response.status}: ${response.text}`);
    return response.body;
  };
  const verb = (method) => (path, body) => bodyOf(send(method, path, body));
  const get = verb("GET");
  const sendFile = (leagueId, file, query = "", type = "text/csv") =>
    send("POST", `/leagues/${leagueId}/imports${query}`).type(type).send(file);

  return {
    url,
    send,
    get,
    post: verb("POST"),
    put: verb("PUT"),
    patch: verb("PATCH"),
    delete: verb("DELETE"),
    sendFile,
    importFile: (...args) => bodyOf(sendFile(...args)),
    /** For a test that is not about an import's questions: every row is a bowler's, and the file is right. */
    async importAsWritten(leagueId, file, query = "") {
      const said = new URLSearchParams(query);
      for (;;) {
        const { ok, body, text } = await sendFile(leagueId, file, `?${said}`);
        if (ok) return body;
        const answers = body.errors.map(({ answers = [] }) => answers.find(({ values }) => AS_WRITTEN.test(values[0])));
        if (answers.length === 0 || answers.includes(undefined)) throw new Error(`The import answered ${text}`);
        for (const { parameter, values } of answers) said.append(parameter, values[0]);
      }
    },
    refused: async (status, method, path, body) => (await send(method, path, body).expect(status)).body,
    as: (other) => callerOf(url, other),
    async withRole(role, leagueId, limits) {
      return callerOf(url, (await this.post("/keys", { name: `A ${role}`, role, leagueId, ...limits })).key);
    },
    async all(path, limit = 200) {
      const items = [];
      for (let cursor = ""; cursor !== null; ) {
        const page = await get(
          `${path}${path.includes("?") ? "&" : "?"}limit=${limit}${cursor && `&cursor=${cursor}`}`,
        );
        items.push(...page.items);
        cursor = page.nextCursor;
      }
      return items;
    },
  };
}
