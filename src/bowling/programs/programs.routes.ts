import type { FastifyReply } from "fastify";
import Negotiator from "negotiator";
import Type from "typebox";
import type { Api } from "../../platform/http/api.ts";
import { listOf, PAGING, pageOf } from "../../platform/http/paging.ts";
import { keysOf } from "../../platform/http/schemas.ts";
import { CSV } from "../../platform/sheets/media-types.ts";
import { UPLOAD, uploadOf } from "../../platform/sheets/read.ts";
import { download } from "../../platform/sheets/write.ts";
import { AWARD_TYPES, type AwardType as TypeId } from "../rules/awards/award-types.ts";
import { LANGUAGES, type Language } from "../rules/awards/criterion.ts";
import { criteriaGrid, readCriteria } from "./criteria-file.ts";
import { getProgram } from "./programs.rows.ts";
import { AwardType, ChangedProgram, NewProgram, Program, ProgramChanges, ProgramCopy } from "./programs.schemas.ts";
import { changeProgram, copyProgram, createProgram, deleteProgram, listPrograms } from "./programs.ts";

const headers = {
  "Accept-Language": Type.Optional(
    Type.String({ description: `For the names of award types: ${LANGUAGES.join(", ")}.` }),
  ),
};

function chooseLanguage(reply: FastifyReply): Language {
  const language = (new Negotiator(reply.request).language([...LANGUAGES]) ?? "en") as Language;
  reply.header("content-language", language).header("vary", "accept-language");
  return language;
}

function viewAwardType(id: TypeId, language: Language) {
  const { names, needs = [], takes = [] } = AWARD_TYPES[id];
  return { id, name: names[language], thresholds: [...needs, ...takes] };
}

export function programRoutes(api: Api): void {
  api.custom(
    "GET /award-types",
    {
      id: "listAwardTypes",
      summary: "List the award types",
      access: "public",
      headers,
      query: PAGING,
      answer: listOf(AwardType),
    },
    ({ query, reply }) => {
      const language = chooseLanguage(reply);
      return pageOf(
        keysOf(AWARD_TYPES).map((id) => viewAwardType(id, language)),
        query,
      );
    },
  );

  api.write(
    "POST /award-programs",
    {
      id: "createProgram",
      summary: "Create an award program",
      access: "secretary",
      body: NewProgram,
      status: 201,
      answer: Program,
    },
    (write, { body }) => createProgram(write, body),
  );

  api.read(
    "GET /award-programs",
    { id: "listPrograms", summary: "List award programs", access: "public", query: PAGING, answer: listOf(Program) },
    (source, { query }) => listPrograms(source, query),
  );

  api.read(
    "GET /award-programs/:id",
    { id: "getProgram", summary: "Get an award program", access: "public", answer: Program },
    (source, { params }) => getProgram(source, params.id),
  );

  api.write(
    "POST /award-programs/:id/copies",
    {
      id: "copyProgram",
      summary: "Copy an award program",
      access: "secretary",
      body: ProgramCopy,
      status: 201,
      answer: Program,
    },
    (write, { params, body }) => copyProgram(write, params.id, body.name),
  );

  api.write(
    "PATCH /award-programs/:id",
    {
      id: "changeProgram",
      summary: "Change an award program",
      access: "secretary",
      body: ProgramChanges,
      answer: ChangedProgram,
      problems: ["built-in"],
    },
    (write, { caller, params, body }) => changeProgram(write, caller, params.id, body),
  );

  api.write(
    "DELETE /award-programs/:id",
    {
      id: "deleteProgram",
      summary: "Delete an unused award program",
      access: "secretary",
      problems: ["built-in", "in-use"],
    },
    (write, { caller, params }) => deleteProgram(write, caller, params.id),
  );

  api.read(
    "GET /award-programs/:id/criteria",
    { id: "exportCriteria", summary: "Download the criteria as CSV", access: "public", headers, produces: [CSV] },
    async (source, { params, reply }) =>
      download(
        reply,
        "criteria",
        "csv",
        criteriaGrid((await getProgram(source, params.id)).criteria, chooseLanguage(reply)),
      ),
  );

  api.custom(
    "PUT /award-programs/:id/criteria",
    {
      id: "importCriteria",
      summary: "Replace the criteria from a file",
      access: "secretary",
      headers,
      ...UPLOAD,
      answer: ChangedProgram,
      problems: ["invalid-file", "built-in"],
    },
    async ({ caller, params, body, request, reply }, commit) => {
      const criteria = await readCriteria(uploadOf(body, request.headers["content-type"]), chooseLanguage(reply));
      return commit((write) => changeProgram(write, caller, params.id, { criteria }));
    },
  );
}
