import { listOf, PAGING, pageOf } from "../../platform/http/paging.ts";
import type { BowlingApi } from "../change/api.ts";
import { DELETION, deletionAnswer, EDIT } from "../change/api.ts";
import { ChangesOnly } from "../change/changes.schemas.ts";
import { ownsLeague } from "../guards.ts";
import { TOO_FEW_TEAMS } from "../problems.ts";
import { saveSchedule, scheduleOf } from "../store/schedule.ts";
import {
  ChangedWeek,
  DrawnSchedule,
  NewWeek,
  PairingRequest,
  SchedulePlan,
  Week,
  WeekChanges,
  WeekNumber,
} from "./schedule.schemas.ts";
import { addWeek, changeWeek, deleteWeek, getWeek, pairWeek, putSchedule } from "./schedule.ts";

const OWN_EDIT = { ...EDIT, guard: ownsLeague };
const params = { week: WeekNumber };

export function scheduleRoutes(api: BowlingApi): void {
  api.resource(
    "GET /leagues/:id/schedule",
    {
      id: "listWeeks",
      summary: "List the schedule's weeks",
      access: "public",
      tagOf: (source, { params }) => scheduleOf(source, params.id),
      query: PAGING,
      answer: listOf(Week),
    },
    async (source, { params, query }) => pageOf(await scheduleOf(source, params.id), query),
  );

  api.write(
    "PUT /leagues/:id/schedule",
    {
      id: "drawSchedule",
      summary: "Draw a round-robin schedule",
      description: "The weeks that have been bowled stay, and the plan's later dates follow them.",
      ...OWN_EDIT,
      body: SchedulePlan,
      answer: DrawnSchedule,
      problems: [TOO_FEW_TEAMS],
    },
    async (write, { params, body }) => ({ items: await putSchedule(write, params.id, body), nextCursor: null }),
  );

  api.write(
    "DELETE /leagues/:id/schedule",
    {
      id: "deleteSchedule",
      summary: "Delete the schedule",
      ...DELETION,
      description: "Every match goes with it, so once one is bowled this needs `from=start`.",
      guard: ownsLeague,
    },
    async (write, { params, query }) => {
      await saveSchedule(write, params.id, []);
      return deletionAnswer(query);
    },
  );

  api.write(
    "POST /leagues/:id/weeks",
    {
      id: "addWeek",
      summary: "Add a week to the schedule",
      description: "Weeks are numbered by date. Two on one date are two matches in a night, bowled as squads 1 and 2.",
      ...OWN_EDIT,
      body: NewWeek,
      status: 201,
      answer: ChangedWeek,
    },
    (write, { params, body }) => addWeek(write, params.id, body),
  );

  api.resource(
    "GET /leagues/:id/weeks/:week",
    { id: "getWeek", summary: "Get a week of the schedule", access: "public", params, answer: Week },
    (source, { params: { id, week } }) => getWeek(source, id, week),
  );

  api.write(
    "PATCH /leagues/:id/weeks/:week",
    {
      id: "changeWeek",
      summary: "Change a week's date, kind or pairings",
      description: "Pre-bowls alone do not end a night, and neither does a single series.",
      ...OWN_EDIT,
      params,
      body: WeekChanges,
      answer: ChangedWeek,
    },
    (write, { params: { id, week }, body }) => changeWeek(write, id, week, body),
  );

  api.write(
    "DELETE /leagues/:id/weeks/:week",
    { id: "deleteWeek", summary: "Take a week off the schedule", ...OWN_EDIT, params, answer: ChangesOnly },
    (write, { params: { id, week } }) => deleteWeek(write, id, week).then(() => ({})),
  );

  api.write(
    "POST /leagues/:id/weeks/:week/pairings",
    {
      id: "pairWeek",
      summary: "Pair a position round or a roll-off from the standings",
      description: "The pairings then stay, whatever is corrected later.",
      ...OWN_EDIT,
      params,
      body: PairingRequest,
      bodyOptional: true,
      answer: ChangedWeek,
      problems: [TOO_FEW_TEAMS],
    },
    (write, { params: { id, week }, body }) => pairWeek(write, id, week, body.firstLane),
  );
}
