import type { Static } from "typebox";
import Type from "typebox";
import { CalendarDate, changesTo, Id, Instant, Name, named } from "../../platform/http/schemas.ts";
import { EventId } from "../battles/battles.schemas.ts";

const SignUpCode = Type.String({ minLength: 1, maxLength: 64, description: "Lets anyone who has it sign up." });
const IsOpen = Type.Boolean({ description: "Whether players can sign themselves up." });

export const NewPlannedTournament = named(
  "NewPlannedTournament",
  { name: Name, date: CalendarDate, event: EventId },
  { name: "Spring Open", date: "2027-04-10", event: "jet" },
);
export type NewPlannedTournament = Static<typeof NewPlannedTournament>;

export const PlannedTournamentChanges = changesTo(
  "PlannedTournamentChanges",
  { ...NewPlannedTournament.properties, isOpen: IsOpen },
  { isOpen: false },
);

export const PlannedTournament = named("PlannedTournament", {
  id: Id,
  ...NewPlannedTournament.properties,
  isOpen: IsOpen,
  signUpCode: Type.Optional({ ...SignUpCode, description: "Shown only to its organiser and admins." }),
  createdAt: Instant,
  createdBy: Type.String({ description: "The id of the organiser's key." }),
});
export type PlannedTournament = Static<typeof PlannedTournament>;

export const NewSignUp = named("NewSignUp", { name: Name, code: Type.Optional(SignUpCode) }, { name: "Ann" });
export type NewSignUp = Static<typeof NewSignUp>;

const IsPresent = Type.Boolean({ description: "The organiser has ticked that they came." });

export const SignUpChanges = changesTo("SignUpChanges", { isPresent: IsPresent }, { isPresent: true });

export const SignUp = named("SignUp", { id: Id, name: Name, isPresent: IsPresent });
export type SignUp = Static<typeof SignUp>;
