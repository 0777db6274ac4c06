import Negotiator from "negotiator";
import Type from "typebox";
import type { Source } from "../../platform/database/source.ts";
import type { Input } from "../../platform/http/operation.ts";
import { listOf, PAGING, pageOf } from "../../platform/http/paging.ts";
import { Id, keysOf } from "../../platform/http/schemas.ts";
import { CSV } from "../../platform/sheets/media-types.ts";
import { CHARSET, UPLOAD, uploadOf } from "../../platform/sheets/read.ts";
import { download } from "../../platform/sheets/write.ts";
import type { BowlingApi } from "../change/api.ts";
import { FROM } from "../change/changes.schemas.ts";
import { ownsProgram } from "../guards.ts";
import { AWARD_TYPES, type AwardType as TypeId } from "../rules/awards/award-types.ts";
import { LANGUAGES, type Language } from "../rules/awards/criterion.ts";
import { programRow } from "../store/programs.ts";
import { criteriaGrid, readCriteria } from "./criteria-file.ts";
import { AwardType, ChangedProgram, NewProgram, Program, ProgramChanges, ProgramCopy } from "./programs.schemas.ts";
import { addProgram, changeProgram, createProgram, deleteProgram, getProgram, listPrograms } from "./programs.ts";

const headers = {
  "Accept-Language": Type.Optional(
    Type.String({ description: `For the names of award types: ${LANGUAGES.join(", ")}.` }),
  ),
};

const OF_SEASON = {
  leagueId: Type.Optional({
    ...Id,
    description: "A season that uses the program. By default, each league's current one.",
  }),
};

const DATED_DESCRIPTION =
  "Weeks before `from` keep their criteria, and `start` is the start of the season. Without `from`, a change that would move an award is refused.";

const DATED = {
  query: { from: FROM, ...OF_SEASON },
  pool: "programs",
};

/** The same for a program and its criteria, so that either serves as If-Match for a file. */
const tagOf = (source: Source, { params }: { params: { id: string } }) => programRow(source, params.id);

function chooseLanguage(input: Pick<Input, "headers" | "setHeader">): Language {
  const language = (new Negotiator(input).language([...LANGUAGES]) ?? "en") as Language;
  input.setHeader("content-language", language);
  input.setHeader("vary", "accept-language");
  return language;
}

function viewAwardType(id: TypeId, language: Language) {
  const { names, needs = [], takes = [] } = AWARD_TYPES[id];
  return { id, name: names[language], thresholds: [...needs, ...takes] };
}

export function programRoutes(api: BowlingApi): void {
  api.read(
    "GET /award-types",
    {
      id: "listAwardTypes",
      summary: "List the award types",
      access: "public",
      headers,
      query: PAGING,
      answer: listOf(AwardType),
    },
    (_source, input) => {
      const language = chooseLanguage(input);
      return pageOf(
        keysOf(AWARD_TYPES).map((id) => viewAwardType(id, language)),
        input.query,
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
    async (write, { caller, body }) => createProgram(write, caller, body),
  );

  api.read(
    "GET /award-programs",
    { id: "listPrograms", summary: "List award programs", access: "public", query: PAGING, answer: listOf(Program) },
    (source, { query }) => listPrograms(source, query),
  );

  api.resource(
    "GET /award-programs/:id",
    {
      id: "getProgram",
      summary: "Get an award program",
      access: "public",
      tagOf,
      query: OF_SEASON,
      answer: Program,
    },
    (source, { params, query }) => getProgram(source, params.id, query.leagueId),
  );

  api.write(
    "POST /award-programs/:id/copies",
    {
      id: "copyProgram",
      summary: "Copy an award program",
      access: "secretary",
      guard: null,
      body: ProgramCopy,
      status: 201,
      answer: Program,
    },
    async (write, { caller, params, body }) => addProgram(write, caller, await programRow(write, params.id), body.name),
  );

  api.write(
    "PATCH /award-programs/:id",
    {
      id: "changeProgram",
      summary: "Change an award program",
      description: `${DATED_DESCRIPTION} Send the whole list of criteria. \`leagueId\` names the season. Without it, the change is for each league's current season, and \`reach\` lists them. To backdate earlier changes, send the list unchanged with their new date. A new criterion in a group takes its place by its score.`,
      access: "secretary",
      guard: ownsProgram,
      heavy: true,
      ...DATED,
      body: ProgramChanges,
      answer: ChangedProgram,
      problems: ["built-in"],
    },
    (write, { params, query, body }) => changeProgram(write, params.id, body, query),
  );

  api.write(
    "DELETE /award-programs/:id",
    {
      id: "deleteProgram",
      summary: "Delete an unused award program",
      access: "secretary",
      guard: ownsProgram,
      heavy: true,
      problems: ["built-in", "in-use"],
    },
    (write, { params }) => deleteProgram(write, params.id),
  );

  api.resource(
    "GET /award-programs/:id/criteria",
    {
      id: "exportCriteria",
      summary: "Download the criteria as CSV",
      access: "public",
      tagOf,
      query: OF_SEASON,
      headers,
      produces: [CSV],
    },
    async (source, input) =>
      download(
        input,
        "criteria",
        "csv",
        criteriaGrid((await getProgram(source, input.params.id, input.query.leagueId)).criteria, chooseLanguage(input)),
      ),
  );

  api.upload(
    "PUT /award-programs/:id/criteria",
    {
      id: "importCriteria",
      summary: "Replace the criteria from a file",
      description: `${DATED_DESCRIPTION} A column that is not known is refused, except for \`notes\`. In a workbook, the criteria must be on one sheet.`,
      access: "secretary",
      guard: ownsProgram,
      headers,
      ...UPLOAD,
      ...DATED,
      query: { ...DATED.query, ...CHARSET },
      answer: ChangedProgram,
      problems: ["invalid-file", "built-in"],
    },
    (input) => readCriteria(uploadOf(input), chooseLanguage(input)),
    (write, { params, query }, criteria) => changeProgram(write, params.id, { criteria }, query),
  );
}
