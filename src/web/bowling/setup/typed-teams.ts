// Teams as they are typed into one box: a team's name, its bowlers under it, and an empty line before the next team.

export interface TypedTeam {
  name: string;
  bowlers: { name: string; average?: string }[];
}

/** The "1." or dash that starts a line of a list. */
const LIST_MARK = /^(\d{1,2}[.)]|[-–•*])\s+/;

/** As in "Ann 152", "Ann - 152" or "Ann (avg 152)". A number under 30, as in "Bowler 2", is part of the name. */
const AVERAGE_AT_END = /[\s,;:=([–—-]+(?:(?:avg|average|bk)[\s.:]*)?([3-9]\d|\d{3})[)\]]?$/i;

function bowlerIn(line: string): TypedTeam["bowlers"][number] {
  const text = line.replace(LIST_MARK, "");
  const found = AVERAGE_AT_END.exec(text);
  return found?.index ? { name: text.slice(0, found.index), average: found[1] } : { name: text };
}

export function teamsIn(text: string): TypedTeam[] {
  return text.split(/\n\s*\n/).flatMap((block) => {
    const [name, ...bowlers] = block.split("\n").flatMap((line) => line.trim() || []);
    return name ? { name: name.replace(/:$/, ""), bowlers: bowlers.map(bowlerIn) } : [];
  });
}

/** As a roster that can be imported. */
export function rosterFileOf(teams: TypedTeam[]): File {
  const rows = teams.flatMap((team) => team.bowlers.map(({ name, average = "" }) => [name, team.name, average]));
  const lines = [["Name", "Team", "Entering average"], ...rows].map((cells) =>
    cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(","),
  );
  return new File([lines.join("\n")], "Typed teams");
}
