import { expect, it } from "vitest";
import { teamsIn } from "../../../src/web/bowling/setup/typed-teams.ts";

it.each([
  "Fay Wu 133",
  "Fay Wu, 133",
  "Fay Wu - 133",
  "Fay Wu: 133",
  "Fay Wu (133)",
  "Fay Wu (avg. 133)",
  "2. Fay Wu\t133",
  "- Fay Wu bk133",
])("reads %s as Fay Wu, who averages 133", (line) =>
  expect(teamsIn(`Owls:\n${line}`)).toEqual([{ name: "Owls", bowlers: [{ name: "Fay Wu", average: "133" }] }]),
);

it.each(["Bowler 2", "Anne-Marie Lee", "Dave", "Cy Young (sub)"])("keeps the whole of the name %s", (name) => {
  expect(teamsIn(`Owls\n${name}`)).toEqual([{ name: "Owls", bowlers: [{ name }] }]);
});
