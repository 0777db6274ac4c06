import { createReadStream } from "node:fs";
import helmet from "@fastify/helmet";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { packaged } from "../package.ts";
import type { IsOpen } from "./other-sites.ts";
import { refuseUnrouted, sendProblem } from "./problems.ts";

const SELF = ["'self'"];
const NONE = ["'none'"];

/** With null, any page may frame it. `*` would leave out one that is opened from a file. */
const policyFor = (frameAncestors: string[] | null) => ({
  useDefaults: false,
  directives: {
    defaultSrc: NONE,
    scriptSrc: SELF,
    styleSrc: SELF,
    imgSrc: SELF,
    connectSrc: SELF,
    workerSrc: SELF,
    baseUri: NONE,
    formAction: SELF,
    frameAncestors,
  },
});

const wantsPage = ({ method, url, headers }: FastifyRequest): boolean =>
  method === "GET" && Boolean(headers.accept?.includes("text/html")) && !url.startsWith("/v1/");

/** For an address that can't be decoded. The app's own router would fail on it too, so a browser is sent to another. */
export function answerUnreadableAddress(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  if (wantsPage(request)) reply.redirect("/not-found");
  else sendProblem(error, request, reply);
}

/**
 * Serves the browser app at each of its top-level `sections`, and answers every address that leads nowhere. The
 * `embedders` may frame what is under /embed, which is a page apart from the app. Anyone may where it `isOpen`.
 */
export async function servePages(
  app: FastifyInstance,
  sections: string[],
  embedders: string[],
  isOpen: IsOpen,
): Promise<void> {
  await app.register(async (pages) => {
    await pages.register(helmet, {
      contentSecurityPolicy: policyFor(SELF),
      // Halls run it over plain HTTP, where browsers complain of these. A TLS proxy can add them.
      strictTransportSecurity: false,
      crossOriginOpenerPolicy: false,
      originAgentCluster: false,
    });
    await pages.register(fastifyStatic, { root: packaged("dist/web"), wildcard: false, index: false });
    for (const path of ["/", ...sections.flatMap((section) => [`/${section}`, `/${section}/*`])]) {
      pages.get(path, (_request, reply) => reply.sendFile("index.html"));
    }
    for (const path of ["/embed/boards/:board", "/embed/rankings/:event"])
      pages.get(
        path,
        { helmet: { contentSecurityPolicy: policyFor([...SELF, ...embedders]), xFrameOptions: false } },
        async (request, reply) => {
          if (await isOpen(request)) reply.helmet({ contentSecurityPolicy: policyFor(null), xFrameOptions: false });
          return reply.sendFile("embed.html");
        },
      );
    pages.setNotFoundHandler((request, reply) => {
      if (!wantsPage(request)) return refuseUnrouted(request, reply);
      // The app has a page that says so.
      return reply
        .code(404)
        .type("text/html; charset=utf-8")
        .send(createReadStream(packaged("dist/web/index.html")));
    });
  });
}
