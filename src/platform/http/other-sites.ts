// What a page on another site may ask of this service.
import cors, { type FastifyCorsOptions } from "@fastify/cors";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { type Config, splitList } from "../config.ts";
import type { Database } from "../database/database.ts";
import type { Source } from "../database/source.ts";
import type { Endpoint } from "./operation.ts";

/** Routes and pages that any site may use, each for as long as its function says so. Parameters are not yet checked. */
export type CrossOriginRoutes = Record<Endpoint, (source: Source, params: unknown) => Promise<boolean>>;

/** Whether any site may make this request or, for a preflight, the request that it announces. */
export type IsOpen = (request: FastifyRequest) => Promise<boolean>;

const SHARED = { exposedHeaders: ["etag", "retry-after", "x-request-id"], maxAge: 3600 };
const EVERY_METHOD = ["GET", "POST", "PUT", "PATCH", "DELETE"];

const methodOf = ({ method, headers }: FastifyRequest): string =>
  method === "OPTIONS" ? String(headers["access-control-request-method"]) : method === "HEAD" ? "GET" : method;

/** The operator's origins may call every route, and any other only those in `crossOrigin`. */
export async function admitOtherSites(
  app: FastifyInstance,
  config: Config,
  database: Database,
  crossOrigin: CrossOriginRoutes,
): Promise<IsOpen> {
  const trusted = config.TALLYHOUSE_CORS_ORIGINS ? splitList(config.TALLYHOUSE_CORS_ORIGINS) : [];

  const isOpen: IsOpen = async (request) => {
    const isOpenTo = crossOrigin[`${methodOf(request)} ${request.routeOptions.url}` as Endpoint];
    // While the database is away, nothing is known to be open.
    return isOpenTo ? database.read((source) => isOpenTo(source, request.params)).catch(() => false) : false;
  };

  async function optionsFor(request: FastifyRequest): Promise<FastifyCorsOptions> {
    const { origin } = request.headers;
    if (trusted.includes("*")) return { ...SHARED, origin: "*", methods: EVERY_METHOD };
    if (!origin) return { origin: false };
    if (trusted.includes(origin)) return { ...SHARED, origin, methods: EVERY_METHOD };
    // A browser remembers the answer for the address, so it names no method but the one that is open.
    return (await isOpen(request)) ? { ...SHARED, origin: "*", methods: [methodOf(request)] } : { origin: false };
  }

  await app.register(cors, { delegator: optionsFor });
  // These give a preflight its route and parameters. One that is let in is answered before it gets here.
  for (const url of new Set(Object.keys(crossOrigin).map((endpoint) => endpoint.slice(endpoint.indexOf("/")))))
    app.options(url, { schema: { hide: true } }, (_request, reply) => reply.callNotFound());
  return isOpen;
}
