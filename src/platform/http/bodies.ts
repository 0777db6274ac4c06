import type { FastifyInstance } from "fastify";
import { Problem } from "../problem.ts";
import { SHEET_TYPES } from "../sheets/media-types.ts";

const utf8 = new TextDecoder("utf-8", { fatal: true });

/** JSON is parsed, and a file is left as bytes for its route. An empty body is no body, whatever its type. */
export function parseBodies(app: FastifyInstance): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<Buffer>("application/json", { parseAs: "buffer" }, (_request, bytes, done) => {
    try {
      // Every object's schema refuses unknown fields, so `__proto__` gets no further than validation.
      done(null, bytes.length > 0 ? JSON.parse(utf8.decode(bytes)) : undefined);
    } catch {
      done(new Problem("invalid-input", "The body is not valid JSON in UTF-8. Check its quotes, commas and brackets."));
    }
  });
  app.addContentTypeParser<Buffer>(SHEET_TYPES, { parseAs: "buffer" }, (_request, bytes, done) => done(null, bytes));
  app.addContentTypeParser<Buffer>("*", { parseAs: "buffer" }, (_request, bytes, done) => {
    const problem = new Problem(
      "unsupported-media-type",
      "Send JSON with Content-Type: application/json, and a file as text/csv or xlsx.",
    );
    done(bytes.length > 0 ? problem : null);
  });
}
