// What the manager's lists have in common.
import type { VNode } from "preact";
import type { Paths } from "../../../client/index.ts";
import { Action } from "../../ui/forms/action.tsx";
import { Field } from "../../ui/forms/fields.tsx";
import { usePlace } from "../../ui/place.tsx";
import { saveAs } from "../../ui/save-as.ts";
import { answerOf, deviceClient } from "../../ui/server/api.ts";
import { realDate } from "../saving/holds-from.tsx";

const EXPORT = "/v1/exports/{list}";
type Export = Paths[typeof EXPORT]["get"]["parameters"];

/** For work that spans every league. */
export const patientApi = deviceClient(120_000, 2);

export function DownloadButtons({ list, query }: Export["path"] & Pick<Export, "query">): VNode {
  const download = async (format: "csv" | "xlsx"): Promise<void> =>
    saveAs(
      `${list}.${format}`,
      await answerOf(
        patientApi.GET(EXPORT, { params: { path: { list }, query: { ...query, format } }, parseAs: "blob" }),
      ),
    );
  return (
    <>
      <Action run={() => download("xlsx")}>Download for Excel</Action>
      <Action run={() => download("csv")}>Download as CSV</Action>
    </>
  );
}

/** A date that is kept in the address under `name`, and its field. */
export function useDate(name: string, label: string, usual?: string): [string | undefined, VNode] {
  const [place, go] = usePlace();
  const date = realDate(place[name]) ?? usual;
  return [
    date,
    <Field
      key={name}
      label={label}
      type="date"
      initial={date}
      onChange={({ currentTarget: { value } }) => (!value || realDate(value)) && go({ [name]: value }, true)}
    />,
  ];
}

export const bowlerLink = (row: { leagueId: string; bowlerId: string; bowlerName: string }): VNode => (
  <a href={`/leagues/${row.leagueId}/bowlers/${row.bowlerId}`}>{row.bowlerName}</a>
);
