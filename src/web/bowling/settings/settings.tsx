import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { byLawsOf, rulesOn } from "../../../bowling/rules/season/by-laws.ts";
import { lastAdultBirthDate } from "../../../bowling/rules/season/public-view.ts";
import { runsBowling } from "../../../identity/rules/ownership.ts";
import { Invitations } from "../../admission/invitations.tsx";
import { Action } from "../../ui/forms/action.tsx";
import { Disclosure } from "../../ui/forms/disclosure.tsx";
import { isSame, ownChanges, patch, readToEdit } from "../../ui/forms/edits.ts";
import { Choice, Field } from "../../ui/forms/fields.tsx";
import { Form, type FormValues } from "../../ui/forms/form.tsx";
import { TimeZoneField } from "../../ui/forms/time-zone.tsx";
import { Card } from "../../ui/page.tsx";
import { allItems, answerOf, api, at, type Schemas } from "../../ui/server/api.ts";
import { ask } from "../../ui/server/errors.ts";
import { Loaded, useLoad } from "../../ui/server/loading.tsx";
import { useCaller } from "../../ui/server/session.ts";
import { loadLeagues } from "../../ui/server/shared-lists.ts";
import { longDate, today } from "../../ui/words.ts";
import { firstSeasonOf, programsOpenTo, type TabProps } from "../league.ts";
import { useHoldsFrom } from "../saving/holds-from.tsx";
import { movesAwards, savedWith, saveWithConfirmation, withQuery } from "../saving/saving.ts";
import { Amendments, ByLaws, RuleBookDifferences } from "./by-laws.tsx";
import { NextSeason } from "./next-season.tsx";
import { RuleFields, textsIn } from "./rule-fields.tsx";
import { changedRules, patchBetween, type Texts, textsOf } from "./rule-texts.ts";

const fieldsOf = (league: Schemas["League"]): Texts => ({
  name: league.name,
  ...(league.centre && { centre: league.centre }),
  ...(league.timeZone && { timeZone: league.timeZone }),
  ...textsOf(league),
});

/** The form shows the latest rules, so applying them from an earlier date needs nothing to be typed. */
function backdated({ amendments }: Schemas["League"], from: string | undefined): Schemas["LeagueChanges"] {
  const byLaws = byLawsOf(amendments);
  const later = byLaws.filter((each) => each.from && each.from > (from ?? "")).slice(0, from ? 1 : undefined);
  if (later.length === 0) return {};
  const dates = later.map((each) => longDate(each.from ?? "")).join(" and ");
  ask(`Make what was amended from ${dates} hold ${from ? `from ${longDate(from)}` : "for the whole season"}?`);
  const wanted = later.at(-1)?.rules ?? {};
  const earlier = from ? [rulesOn(byLaws, from)] : byLaws.map(({ rules }) => rules);
  return Object.assign({}, ...earlier.map((rules) => patchBetween(rules, wanted)));
}

function RulesForm({ data, programs }: { data: TabProps; programs: Schemas["AwardProgram"][] }): VNode {
  const { league, teams } = data;
  const [from, holdsFrom] = useHoldsFrom(data);
  const stored = fieldsOf(league);
  async function save(form: FormValues): Promise<string> {
    const [current, ifUnchanged] = await readToEdit("/v1/leagues/{id}", league);
    const now = fieldsOf(current);
    const own = ownChanges(stored, textsIn(form, stored), now) as Texts;
    const typed = {
      ...(own.name && { name: own.name }),
      ...("centre" in own && { centre: own.centre ?? null }),
      ...("timeZone" in own && { timeZone: own.timeZone ?? null }),
      ...changedRules(now, { ...now, ...own }),
    };
    const body = Object.keys(own).length > 0 ? typed : backdated(current, from);
    if (Object.keys(body).length === 0) return "Nothing was changed.";
    const saved = await saveWithConfirmation(
      data,
      (query) =>
        api.PATCH("/v1/leagues/{id}", { ...withQuery(ifUnchanged, { ...query, from: from ?? "start" }), body }),
      movesAwards,
    );
    const isOverruled = Object.keys(own).length > 0 && isSame(fieldsOf(saved), now);
    return `${savedWith(saved.changes)}${isOverruled ? " It holds until the later amendment of the same rule." : ""}`;
  }
  return (
    <Form submit="Save settings" onSubmit={(form) => save(form)}>
      <Field label="Name" name="name" initial={league.name} required />
      <Field label="Bowling centre" name="centre" initial={league.centre} />
      <RuleFields stored={stored} teams={teams} programs={programs} />
      <Disclosure title="Time zone">
        <div class="fields">
          <TimeZoneField initial={league.timeZone} />
        </div>
      </Disclosure>
      {holdsFrom}
    </Form>
  );
}

function PublicNames({ league, members }: TabProps): VNode {
  const hasChild = members.some(({ birthDate }) => birthDate && birthDate > lastAdultBirthDate(today()));
  const { publicNames } = league;
  const isShort = publicNames === "short" || (publicNames === "auto" && hasChild);
  const save = (form: FormValues) =>
    patch("/v1/leagues/{id}", league, { publicNames }, { publicNames: form.text("publicNames") as typeof publicNames });
  return (
    <Disclosure title="Names on public pages">
      <p>
        {isShort ? "Visitors see short names, such as Ann L." : "Visitors see full names."}{" "}
        {hasChild && "This league has a member under 18."}
      </p>
      <Form submit="Save choice" onSubmit={(form) => save(form)}>
        <Choice
          label="Show"
          name="publicNames"
          initial={publicNames}
          options={{
            auto: "Short names if a member is under 18",
            short: "Always short names",
            full: "Always full names",
          }}
        />
      </Form>
    </Disclosure>
  );
}

function Deletion({ league, isOnlySeason }: { league: Schemas["League"]; isOnlySeason: boolean }): VNode {
  const { route } = useLocation();
  const rest = isOnlySeason ? "Its secretaries' keys are revoked." : "The league's other seasons and its keys stay.";
  return (
    <Disclosure title="Delete this season">
      <Action
        confirm={`Delete ${league.name}, with all its scores, awards and money records? ${rest} This can't be undone.`}
        run={() =>
          answerOf(api.DELETE("/v1/leagues/{id}", at(league.id, { withScores: true, withLedger: true }))).then(() =>
            route("/leagues", true),
          )
        }
      >
        Delete league
      </Action>
    </Disclosure>
  );
}

export function Settings(data: TabProps): VNode {
  const { league, teams } = data;
  const isManager = runsBowling(useCaller());
  const loading = useLoad(async () => {
    const [programs, leagues] = await Promise.all([
      allItems((query) => api.GET("/v1/award-programs", { params: { query } })),
      loadLeagues(),
    ]);
    return { programs, seasons: leagues.filter((each) => firstSeasonOf(each) === firstSeasonOf(league)) };
  }, [league.programId]);
  const lastAmended = league.amendments.at(-1)?.from;
  return (
    <Loaded from={loading}>
      {({ programs, seasons }) => {
        const names = Object.fromEntries([...teams, ...programs].map(({ id, name }) => [id, name]));
        return (
          <>
            <div class="columns wide">
              <Card title="League rules">
                <RulesForm
                  data={data}
                  programs={programsOpenTo(league, programs).filter(
                    ({ id }) => isManager || !league.programLocked || id === league.programId,
                  )}
                />
              </Card>
              <div>
                <Card title={lastAmended ? `By-laws from ${longDate(lastAmended)}` : "By-laws"}>
                  <ByLaws rules={league} names={names} />
                </Card>
                <RuleBookDifferences data={data} />
                <Amendments data={data} names={names} />
              </div>
            </div>
            <Invitations
              title="Invite a secretary or deputy"
              grantIn={() => ({ role: "secretary", leagueId: league.id })}
              isHere={({ leagueId }) => seasons.some(({ id }) => id === leagueId)}
            />
            <div class="card">
              <PublicNames {...data} />
              <NextSeason league={league} seasons={seasons} />
              {isManager && <Deletion league={league} isOnlySeason={seasons.length === 1} />}
            </div>
          </>
        );
      }}
    </Loaded>
  );
}
