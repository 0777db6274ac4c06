import type { VNode } from "preact";
import { Action } from "../../ui/forms/action.tsx";
import type { Schemas } from "../../ui/server/api.ts";
import { api, at } from "../../ui/server/api.ts";
import { longDate } from "../../ui/words.ts";
import type { LeagueData, TabProps } from "../league.ts";
import { lineupOf, teamNameOf } from "../league.ts";
import { addressesOf, mailLink } from "../mail.ts";
import { saveWithConfirmation } from "../saving/saving.ts";

type Member = Schemas["Member"];

const teamsOverTime = (data: LeagueData, { teams }: Member): string =>
  teams
    .map(({ teamId, from }) => `${teamNameOf(data, teamId) ?? "Substitute"}${from ? ` from ${longDate(from)}` : ""}`)
    .join(", then ");

function Details({ data, member }: { data: LeagueData; member: Member }): VNode {
  const { enteringAverage, division, memberNumber, phone, email, teams } = member;
  const details = [
    enteringAverage !== null && `Entering average ${enteringAverage}`,
    division,
    memberNumber && `No. ${memberNumber}`,
    teams.some(({ from }) => from) && teamsOverTime(data, member),
    phone &&
      (/^\+?[\d ().-]+$/.test(phone) ? (
        <a key="phone" href={`tel:${phone.replace(/[^\d+]/g, "")}`}>
          {phone}
        </a>
      ) : (
        phone
      )),
    email &&
      (addressesOf([member]).length > 0 ? (
        <a key="email" href={mailLink({ to: [member] })}>
          {email}
        </a>
      ) : (
        email
      )),
  ].filter(Boolean);
  return <span class="hint">{details.map((each, index) => [index > 0 && " · ", each])}</span>;
}

/** One team's bowlers in their lineup order or, without a team, the substitutes. */
export function TeamCard({
  data,
  team,
  title,
  isShown,
  onEdit,
}: {
  data: TabProps;
  team?: Schemas["Team"];
  title: string;
  isShown(member: Member): boolean;
  onEdit(form: { edit?: string; add?: string; team?: string }): void;
}): VNode {
  const lineup = lineupOf(data, team?.id ?? null);
  async function moveUp(index: number): Promise<void> {
    const ids = lineup.map(({ bowlerId }) => bowlerId);
    const body = { bowlerIds: ids.slice(index - 1, index + 1).reverse() };
    await saveWithConfirmation(data, (query) =>
      api.POST("/v1/leagues/{id}/roster-order", { ...at(data.league.id, query), body }),
    );
  }
  return (
    <section class="card team-card" aria-label={title}>
      <div class="row spread">
        <h2>{title}</h2>
        {team && (
          <button
            type="button"
            class="quiet"
            aria-label={`Edit team ${team.name}`}
            onClick={() => onEdit({ team: team.id })}
          >
            Edit team
          </button>
        )}
      </div>
      {team?.withdrawnFrom && <p class="hint">Withdrawn from {longDate(team.withdrawnFrom)}</p>}
      <ol>
        {lineup.map(
          (member, index) =>
            isShown(member) && (
              <li key={member.bowlerId}>
                {team && <span class="hint">{index + 1}</span>}
                <div>
                  <b>{member.name}</b> {member.isCaptain && <span class="chip">Captain</span>}
                  <Details data={data} member={member} />
                </div>
                {team && index > 0 && (
                  <Action label={`Move ${member.name} up in the lineup`} run={() => moveUp(index)}>
                    ↑
                  </Action>
                )}
                <button
                  type="button"
                  aria-label={`Edit ${member.name}`}
                  onClick={() => onEdit({ edit: member.bowlerId })}
                >
                  Edit
                </button>
              </li>
            ),
        )}
      </ol>
      {team && (
        <button
          type="button"
          class="quiet"
          aria-label={`Add a bowler to ${team.name}`}
          onClick={() => onEdit({ add: team.id })}
        >
          Add a bowler
        </button>
      )}
    </section>
  );
}
