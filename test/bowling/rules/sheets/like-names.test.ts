import { expect, it } from "vitest";
import { likeNameFinder } from "../../../../src/bowling/import/parse/rows/like-names.ts";

const find = likeNameFinder(["Cy Dunn", "José Ray", "Al", "Owls", "Team 1"].map((name) => ({ name })));

it.each([
  ["Cy Dunn (capt)", "Cy Dunn"],
  ["Sub - Cy Dunn*", "Cy Dunn"],
  ["Dunn Cy", "Cy Dunn"],
  ["C. Dunn", "Cy Dunn"],
  ["Cy D.", "Cy Dunn"],
  ["Cy Dunne", "Cy Dunn"],
  ["Cy Dun", "Cy Dunn"],
  ["Cy Dnun", "Cy Dunn"],
  ["Jose Ray", "José Ray"],
  ["The Owls", "Owls"],
])("takes %s for another way to write %s", (name, known) => {
  expect(find(name)).toEqual([{ name: known }]);
});

it.each(["Cal Dunn", "Ray", "Ali", "Team 2", "(sub)"])("finds nothing like %s", (name) => {
  expect(find(name)).toEqual([]);
});
