import Type from "typebox";
import { namedOneOf, oneOf } from "../../../platform/http/schemas.ts";
import { CSV, XLSX } from "../../../platform/sheets/media-types.ts";
import { download, SHEET_FORMATS } from "../../../platform/sheets/write.ts";
import type { BowlingApi } from "../../change/api.ts";
import { REPORT } from "../../report.ts";
import { TableChoice } from "../reports.schemas.ts";
import { CALENDAR, teamCalendar } from "./calendar.ts";
import { exportGrid, REPORTS } from "./exports.ts";

export function exportRoutes(api: BowlingApi): void {
  api.read(
    "GET /leagues/:id/exports/:report",
    {
      id: "exportReport",
      summary: "Download a report, or the league's records, as CSV or xlsx",
      description:
        "Only the league's secretary and an admin get member numbers, birth dates and genders. With `week`, all but the roster and the schedule stop at that week. In CSV, text that starts with =, +, - or @ gets an apostrophe, so that it stays text. No report has the league's rules, its corrections or which awards were handed out. A new league does not take a series of only zeros or an entering average of 0.",
      ...REPORT,
      params: { report: oneOf(REPORTS) },
      query: { ...TableChoice.properties, format: Type.Optional(namedOneOf("SheetFormat", SHEET_FORMATS)) },
      produces: [CSV, XLSX],
    },
    async (source, { caller, params, query, setHeader }) =>
      download(
        { setHeader },
        params.report,
        query.format ?? "csv",
        await exportGrid(source, caller, params.id, params.report, query),
      ),
  );

  api.read(
    "GET /teams/:id/calendar",
    {
      id: "getTeamCalendar",
      summary: "Get a team's nights, opponents and lanes as an iCalendar feed",
      access: "public",
      heavy: true,
      produces: [CALENDAR],
    },
    async (source, { caller, params, setHeader }) => {
      const feed = await teamCalendar(source, caller, params.id);
      setHeader("content-type", `${CALENDAR}; charset=utf-8`);
      setHeader("content-disposition", 'inline; filename="calendar.ics"');
      return feed;
    },
  );
}
