import type { VNode } from "preact";
import { progressiveGroups } from "../../../bowling/rules/awards/program.ts";
import type { Schemas } from "../../ui/server/api.ts";
import { type Columns, Table } from "../../ui/table.tsx";
import { FIGURES, FREQUENCIES } from "./criterion-form.tsx";

type Criterion = Schemas["Criterion"];

const conditionsOf = (criterion: Criterion): string =>
  [
    ...Object.entries(FIGURES).map(
      ([field, label]) => field in criterion && `${label.toLowerCase()} ${criterion[field as keyof typeof FIGURES]}`,
    ),
    criterion.gender,
    criterion.opposedOnly && "opposed only",
  ]
    .filter(Boolean)
    .join(", ");

export const CriteriaTable = ({
  program,
  leagueId,
  types,
  more,
}: {
  program: Schemas["AwardProgram"];
  leagueId: string | undefined;
  types: Schemas["AwardType"][];
  more?: Columns<Criterion>;
}): VNode => (
  <>
    <Table
      caption={program.name}
      rows={program.criteria.map((criterion) => ({ ...criterion, id: criterion.code }))}
      empty="These rules have no awards yet."
      columns={{
        Award: (row) => row.name,
        Type: (row) => types.find((type) => type.id === row.type)?.name,
        Conditions: conditionsOf,
        Given: (row) => FREQUENCIES[row.frequency ?? "everyTime"],
        "Tier group": ({ group }) =>
          group && (progressiveGroups(program.criteria).has(group) ? `${group}, progressive` : group),
        ...more,
      }}
    />
    <p class="hint">
      Within a tier group, a game or series counts only toward the first award in this list that it qualifies for.{" "}
      <a download href={`/v1/award-programs/${program.id}/criteria${leagueId ? `?leagueId=${leagueId}` : ""}`}>
        Download as CSV
      </a>
    </p>
  </>
);
