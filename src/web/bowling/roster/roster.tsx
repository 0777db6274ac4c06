import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Action } from "../../ui/forms/action.tsx";
import { Field, focusField } from "../../ui/forms/fields.tsx";
import { mayLeave } from "../../ui/forms/unsaved.ts";
import { Card } from "../../ui/page.tsx";
import { usePlace } from "../../ui/place.tsx";
import type { Schemas } from "../../ui/server/api.ts";
import { api, at } from "../../ui/server/api.ts";
import { isFoundBy } from "../../ui/words.ts";
import type { TabProps } from "../league.ts";
import { lineupOf, teamNameOf } from "../league.ts";
import { saveWithConfirmation } from "../saving/saving.ts";
import { Adjustments } from "./adjustments.tsx";
import { MEMBER } from "./enrolling.ts";
import { MemberForm } from "./member-form.tsx";
import { OtherRecords } from "./other-records.tsx";
import { TeamCard } from "./team-card.tsx";
import { NewTeam, TeamEditor } from "./teams.tsx";
import { YearbookAverages } from "./yearbook-averages.tsx";

type Member = Schemas["Member"];

/** The form that is open, as the address says. `add` is a team's id, "bowler" or "team". */
interface OpenForm {
  edit?: string;
  add?: string;
  team?: string;
}

function Removal({ data, member, onRemoved }: { data: TabProps; member: Member; onRemoved(): void }): VNode {
  const { league } = data;
  return (
    <>
      <Action
        confirm={`Remove ${member.name} from the league?`}
        run={() =>
          saveWithConfirmation(data, (query) =>
            api.DELETE(MEMBER, {
              params: { path: { id: league.id, bowlerId: member.bowlerId }, query },
            }),
          ).then(onRemoved)
        }
      >
        Remove from the league
      </Action>
      <Action
        confirm={`Delete ${member.name} altogether, with their details and from every season? This can't be undone.`}
        run={() =>
          saveWithConfirmation(data, (query) => api.DELETE("/v1/bowlers/{id}", at(member.bowlerId, query))).then(
            onRemoved,
          )
        }
      >
        Delete bowler
      </Action>
    </>
  );
}

export function Roster(data: TabProps): VNode {
  const { league, members, teams } = data;
  const [place, go] = usePlace();
  const [search, setSearch] = useState("");
  const member = members.find(({ bowlerId }) => bowlerId === place.edit);
  const team = teams.find(({ id }) => id === place.team);
  const adding = place.add ?? (members.length === 0 && !team ? "bowler" : undefined);
  function open(form: OpenForm = {}): void {
    go({ edit: undefined, add: undefined, team: undefined, ...form }, true);
    focusField("name");
  }
  const leaveFor = async (form?: OpenForm): Promise<unknown> => (await mayLeave()) && open(form);
  const done = (
    <button type="button" onClick={() => leaveFor()}>
      Done
    </button>
  );
  const isShown = ({ name, teamId, memberNumber, phone, email }: Member): boolean =>
    [name, teamNameOf(data, teamId), memberNumber, phone, email].some((text) => text && isFoundBy(search, text));
  const isSingles = league.teamSize === 1;
  const cards = [
    ...teams.map((each) => ({ team: each, title: `${each.number}. ${each.name}` })),
    { team: undefined, title: teams.length > 0 ? "Substitutes" : "Bowlers" },
  ].filter(
    (card) => lineupOf(data, card.team?.id ?? null).some(isShown) || (card.team && isFoundBy(search, card.title)),
  );

  return (
    <>
      <div class="fields">
        <Field
          label="Find a bowler or team"
          type="search"
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
        <button type="button" class="primary" onClick={() => leaveFor({ add: "bowler" })}>
          Add a bowler
        </button>
        {!isSingles && (
          <button type="button" onClick={() => leaveFor({ add: "team" })}>
            Add a team
          </button>
        )}
      </div>
      {(member || (adding && adding !== "team")) && (
        <Card title={member ? `Edit ${member.name}` : "New bowler"}>
          <MemberForm
            key={member?.bowlerId ?? adding}
            data={data}
            member={member}
            teamId={adding}
            onEdit={(edit) => open({ edit })}
            onAdded={() => open({ add: adding })}
          />
          <p class="row">
            {done}
            {member && <Removal data={data} member={member} onRemoved={() => open()} />}
          </p>
        </Card>
      )}
      {adding === "team" && <NewTeam data={data}>{done}</NewTeam>}
      {team && <TeamEditor key={team.id} data={data} team={team} onDone={() => open()} />}
      <YearbookAverages {...data} />
      <div class="columns wide">
        {cards.map((card) => (
          <TeamCard key={card.team?.id} data={data} {...card} isShown={isShown} onEdit={leaveFor} />
        ))}
      </div>
      {search && cards.length === 0 && <p class="empty">Nobody on the roster matches “{search}”.</p>}
      <p class="hint">Phone numbers, email addresses and birth dates are seen only by those who run this league.</p>
      <OtherRecords {...data} />
      <Adjustments {...data} />
    </>
  );
}
