import Type, { type Static } from "typebox";
import { changesTo, Id, Name, named, oneOf } from "../platform/http/schemas.ts";
import { ORDERS } from "./rules/rank-tree.ts";

const Order = oneOf(ORDERS, "`desc`, the default, puts the highest score first.");
const Keep = oneOf(["all", "best"], "`best` lists only each player's best score. `all` by default.");

export const NewBoard = named(
  "NewBoard",
  { id: Id, name: Name, order: Type.Optional(Order), keep: Type.Optional(Keep) },
  { id: "canyon-run", name: "Canyon Run", order: "asc", keep: "best" },
);
export type NewBoard = Static<typeof NewBoard>;

export const BoardChanges = changesTo("BoardChanges", { name: Name }, { name: "Canyon Run II" });
export type BoardChanges = Static<typeof BoardChanges>;

export const Board = named("Board", {
  id: Id,
  name: Name,
  order: Order,
  keep: Keep,
  verified: Type.Boolean({ description: "Whether the server played the games itself." }),
});
export type Board = Static<typeof Board>;
