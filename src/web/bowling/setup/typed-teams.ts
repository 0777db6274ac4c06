// Teams as they are typed into one box: a team's name, its bowlers under it, and an empty line before the next team.

export interface TypedTeam {
  name: string;
  bowlers: { name: string; average?: string }[];
}

/** A number at the end of a bowler's line is their average, unless it is too low to be one, as in "Bowler 2". */
function bowlerIn(line: string): TypedTeam["bowlers"][number] {
  const [, name, average] = /^(.*?[^\s,;])[\s,;]+([3-9]\d|\d{3})$/.exec(line) ?? [];
  return name ? { name, average } : { name: line };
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
