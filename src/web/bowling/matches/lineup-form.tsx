import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { LeagueRules } from "../../../bowling/rules/season/by-laws.ts";
import { Choice } from "../../ui/forms/fields.tsx";
import { Form, type FormValues } from "../../ui/forms/form.tsx";
import type { Schemas } from "../../ui/server/api.ts";
import type { LeagueData } from "../league.ts";

/** What each of the secretary's forms on a match's page is given. */
export interface SideEditing {
  data: LeagueData;
  side: Schemas["ExplainedSide"];
  rules: LeagueRules;
  save(changes: Schemas["LineupChanges"]): Promise<string>;
}

const VACANCY_NAMES = {
  vacancy: "Vacancy",
  "vacancy-female": "Vacancy (a woman's)",
  "vacancy-male": "Vacancy (a man's)",
  "vacancy-other": "Vacancy (other gender)",
};

const upTo = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** The team's own bowlers, then vacancies, then the rest of the league. */
function holdersFor({ data, side, rules }: SideEditing): string[][] {
  const isOffered = (word: string): boolean =>
    word === "vacancy" ||
    side.positions.flat().includes(word) ||
    rules.vacancies.some(({ gender }) => word === `vacancy-${gender}`);
  const own = side.bowlers.map(({ bowlerId }) => bowlerId);
  return [
    ["", "As the rules say"],
    ...side.bowlers.map(({ bowlerId, name, scores }) => [bowlerId, scores.length > 0 ? name : `${name} (no scores)`]),
    ...Object.entries(VACANCY_NAMES).filter(([word]) => isOffered(word)),
    ...data.members.filter(({ bowlerId }) => !own.includes(bowlerId)).map(({ bowlerId, name }) => [bowlerId, name]),
  ];
}

export function LineupForm(editing: SideEditing): VNode {
  const { side, rules, save } = editing;
  const stated = side.positions.length > 1 ? "each" : "all";
  const [span, setSpan] = useState<string>();
  const games = upTo((span ?? stated) === "each" ? rules.gamesPerNight : 1);
  const options = holdersFor(editing);
  function submit(form: FormValues): Promise<string> {
    const positions = games.map((game) =>
      upTo(rules.teamSize).map((place) => form.optional(`holder${game}_${place}`) ?? null),
    );
    return save({ positions: positions.flat().some(Boolean) ? positions : [] });
  }
  return (
    <>
      <p class="hint">
        Someone who is named and has no score is an absentee. A place left to the rules goes to those who bowled, then
        to an absent regular, then to a vacancy.
      </p>
      <Form submit="Save lineup" subject={side.teamId} onSubmit={submit}>
        <Choice
          label="Lineup for"
          name="span"
          options={{ all: "All games", each: "Game by game" }}
          initial={stated}
          onChoose={setSpan}
        />
        {games.map((game) => (
          <fieldset key={game} class="fields line">
            <legend>{games.length > 1 ? `Game ${game + 1}` : "Every game"}</legend>
            {upTo(rules.teamSize).map((place) => (
              <Choice
                key={place}
                label={`Position ${place + 1}`}
                name={`holder${game}_${place}`}
                options={options}
                initial={(side.positions[game] ?? side.positions.at(-1))?.[place]}
              />
            ))}
          </fieldset>
        ))}
      </Form>
    </>
  );
}

export function AbsenteeForm({ side, rules, save }: SideEditing): VNode {
  const missing = side.bowlers.filter(
    ({ bowlerId, scores }) =>
      side.absentees.includes(bowlerId) || upTo(rules.gamesPerNight).some((game) => (scores[game] ?? null) === null),
  );
  if (missing.length === 0) return <p class="hint">Everyone on this team bowled every game.</p>;
  const open = side.lineups.map(
    (places) => places.filter(({ kind }) => kind === "absent" || kind === "vacancy").length,
  );
  const picks = upTo(Math.min(missing.length, Math.max(1, side.absentees.length, ...open)));
  const options = [["", "As the rules say"], ...missing.map(({ bowlerId, name }) => [bowlerId, name])];
  return (
    <Form
      submit="Save absentees"
      subject={side.teamId}
      onSubmit={(form) =>
        save({ absentees: [...new Set(picks.flatMap((pick) => form.optional(`absentee${pick}`) ?? []))] })
      }
    >
      {picks.map((pick) => (
        <Choice
          key={pick}
          label={pick === 0 ? "Use the absent score of" : "And of"}
          name={`absentee${pick}`}
          options={options}
          initial={side.absentees[pick]}
        />
      ))}
    </Form>
  );
}
