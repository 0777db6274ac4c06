import { groupBy } from "../../../platform/collections.ts";
import type { Row } from "../../../platform/database/model.ts";
import type { Snapshot } from "../../../platform/database/source.ts";
import type { Columns } from "../../../platform/sheets/write.ts";
import { meansNoTeam } from "../../cells.ts";
import { personKey } from "../../names.ts";
import type { Viewer } from "../../privacy.ts";
import type { Season } from "../../rules/season/season.ts";
import type { Contact } from "../../store/members.ts";
import type { TableChoice } from "../reports.schemas.ts";

/** What a file is made from. */
export interface Subject {
  source: Snapshot;
  leagueId: string;
  viewer: Viewer;
  /** As the viewer may see it. */
  season: Season;
  choice: TableChoice;
  /** The members' private details by id, for a caller who may see them. */
  details: Map<string, Row<"Bowler"> & Partial<Contact>> | undefined;
}

export const memberNumberColumn = ({ details }: Subject): Columns<{ bowlerId?: string | null }> =>
  details ? { "Member number": ({ bowlerId }) => details.get(bowlerId ?? "")?.memberNumber } : {};

/** By id. A team goes by its number where an import would take its name for another team, or for none. */
export function teamLabels({ teams }: Season): Map<string | null | undefined, string | number> {
  const namesakes = groupBy(teams, ({ name }) => personKey(name));
  const isClear = (name: string): boolean => !meansNoTeam(name) && namesakes.get(personKey(name))?.length === 1;
  return new Map(teams.map(({ id, name, number }) => [id, isClear(name) ? name : number]));
}
