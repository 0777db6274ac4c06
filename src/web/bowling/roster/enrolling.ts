import { useRef } from "preact/hooks";
import { isNewcomer } from "../../../bowling/rules/season/roster.ts";
import { ownChanges, readToEdit } from "../../ui/forms/edits.ts";
import type { FormValues } from "../../ui/forms/form.tsx";
import { answerOf, api, at, problemIn, type Schemas } from "../../ui/server/api.ts";
import { ask, Cancelled } from "../../ui/server/errors.ts";
import type { TabProps } from "../league.ts";
import { firstOpenDate } from "../saving/holds-from.tsx";
import { savedWith, saveWithConfirmation, withQuery } from "../saving/saving.ts";
import { askWhoIsMeant, type LeagueBowler, namesakesOf, tellApart } from "./namesakes.tsx";

// Adding a bowler to the league and changing one, from a form with any of their fields.

type Member = Schemas["Member"];

export const MEMBER = "/v1/leagues/{id}/members/{bowlerId}";

const detailsIn = (form: FormValues): Schemas["NewBowler"] => ({
  name: form.text("name"),
  birthDate: form.optional("birthDate") ?? null,
  gender: (form.optional("gender") ?? null) as Member["gender"],
  memberNumber: form.optional("memberNumber") ?? null,
});

const enrolmentIn = (form: FormValues): Schemas["Enrolment"] => ({
  enteringAverage: form.number("enteringAverage") ?? null,
  teamId: form.optional("teamId") ?? null,
  division: form.optional("division") ?? null,
  phone: form.optional("phone") ?? null,
  email: form.optional("email") ?? null,
  isCaptain: form.text("isCaptain") === "yes",
});

/** Sends again if the member number is on record under another name, and the secretary says that it is right. */
async function askingAboutNumber<T>(send: (separateBowler?: true) => Promise<T>): Promise<T> {
  try {
    return await send();
  } catch (error) {
    if (problemIn(error)?.code !== "number-taken") throw error;
    ask(
      "That member number is on record under another name. If it is the same bowler, cancel and spell the name as on their card. Save this as a separate bowler, for the manager to look at?",
    );
    return send(true);
  }
}

/** The enrolment is saved first, since it is the part most likely to need confirming, and a no then saves nothing. */
export async function changeMember(data: TabProps, member: Member, form: FormValues): Promise<string> {
  const { leagueId, bowlerId } = member;
  const [[current, ifUnchanged], [bowler, ifSameBowler]] = await Promise.all([
    readToEdit(MEMBER, { id: leagueId, bowlerId }),
    readToEdit("/v1/bowlers/{id}", { id: bowlerId }),
  ]);
  const wanted = enrolmentIn(form);
  const enrolment = ownChanges<Schemas["Enrolment"]>(member, wanted, current);
  const details = ownChanges<Partial<Schemas["NewBowler"]>>(member, detailsIn(form), bowler);
  const twins = (await namesakesOf(data, details)).filter(({ id }) => id !== bowlerId);
  if (twins.length > 0)
    ask(`${[...tellApart(data, twins).values()].join(", ")} has that name or member number too. Save anyway?`);
  // The server dates a newcomer's joining itself, and lets their first series count.
  const isMove = "teamId" in enrolment && !isNewcomer(current.teams);
  const teamFrom = form.optional("teamFrom") ?? (isMove ? firstOpenDate(data) : undefined);
  const body = { ...enrolment, ...(teamFrom && { teamId: wanted.teamId, teamFrom }) };
  const { changes } = await saveWithConfirmation(data, (query) =>
    api.PUT(MEMBER, { ...withQuery(ifUnchanged, query), body }),
  );
  const { changes: more } = await askingAboutNumber((separateBowler) =>
    saveWithConfirmation(data, (query) =>
      api.PATCH("/v1/bowlers/{id}", { ...withQuery(ifSameBowler, { ...query, separateBowler }), body: details }),
    ),
  );
  const [gainedCount, lostCount] = [changes.gainedCount + more.gainedCount, changes.lostCount + more.lostCount];
  return savedWith({ ...changes, gainedCount, lostCount });
}

async function enrol(data: TabProps, bowlerId: string, form: FormValues): Promise<void> {
  const path = { id: data.league.id, bowlerId };
  const body = { ...enrolmentIn(form), teamFrom: form.optional("teamFrom") };
  await saveWithConfirmation(data, (query) => api.PUT(MEMBER, { params: { path, query }, body }));
}

/** What was typed fills in the details that the record lacks, and replaces none. */
async function putBack(data: TabProps, bowler: LeagueBowler, form: FormValues): Promise<void> {
  const typed = Object.entries(detailsIn(form));
  const body = Object.fromEntries(typed.filter(([field]) => bowler[field as keyof LeagueBowler] === null));
  await saveWithConfirmation(data, (query) => api.PATCH("/v1/bowlers/{id}", { ...at(bowler.id, query), body }));
  await enrol(data, bowler.id, form);
}

interface Added {
  bowlerId: string;
  name: string;
  /** The secretary meant a bowler who is there already, so nobody was added. */
  wasOnRoster: boolean;
}

export function useAddBowler(data: TabProps): {
  add(form: FormValues): Promise<Added>;
  discard(): void;
} {
  /** A bowler who was created but could not be enrolled, whom the next try of that name must not create again. */
  const halfAdded = useRef<{ id: string; name: string }>(undefined);
  const discard = (): void => {
    halfAdded.current = undefined;
  };

  async function enrolNew(bowlerId: string, form: FormValues): Promise<void> {
    try {
      await enrol(data, bowlerId, form);
    } catch (error) {
      if (error instanceof Cancelled) {
        // A member number may have given a bowler who was on record already, and who stays.
        if (!form.optional("memberNumber")) await answerOf(api.DELETE("/v1/bowlers/{id}", at(bowlerId)));
        discard();
      }
      throw error;
    }
  }

  async function add(form: FormValues): Promise<Added> {
    const body = detailsIn(form);
    const before = halfAdded.current?.name === body.name ? halfAdded.current.id : undefined;
    const meant = before ? undefined : await askWhoIsMeant(data, body);
    if (meant && !meant.onRoster) await putBack(data, meant, form);
    if (meant) return { bowlerId: meant.id, name: meant.name, wasOnRoster: meant.onRoster };
    const { id } = await askingAboutNumber<{ id: string }>((separateBowler) =>
      before
        ? answerOf(api.PATCH("/v1/bowlers/{id}", { ...at(before, { separateBowler }), body }))
        : answerOf(api.POST("/v1/bowlers", { params: { query: { leagueId: data.league.id, separateBowler } }, body })),
    );
    halfAdded.current = { id, name: body.name };
    await enrolNew(id, form);
    discard();
    return { bowlerId: id, name: body.name, wasOnRoster: false };
  }

  return { add, discard };
}
