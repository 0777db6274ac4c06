// What this site is used for: asked of its first admin, and changed later under Admin.

import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { Action } from "./ui/forms/action.tsx";
import type { Links } from "./ui/page.tsx";
import { ADMIN_TABS, Page } from "./ui/page.tsx";
import { answerOf, api } from "./ui/server/api.ts";
import { Refusal } from "./ui/server/errors.ts";
import { Loaded } from "./ui/server/loading.tsx";
import { useIsAdmin } from "./ui/server/session.ts";
import type { Section } from "./ui/server/site.ts";
import { EVERY_SECTION, SECTIONS, useSite } from "./ui/server/site.ts";
import { Restricted } from "./ui/sign-in.tsx";
import { Table } from "./ui/table.tsx";

interface Purpose {
  title: string;
  text: string;
  /** What the admin who chooses it does first. */
  start: string;
  links: Links;
}

export const PURPOSES: Record<Section, Purpose> = {
  bowling: {
    title: "A bowling league",
    text: "Type each night's scores, or drop in a spreadsheet. Standings, averages, awards and the weekly sheet follow.",
    start: "Set up a league",
    links: { Leagues: "/leagues" },
  },
  battleminton: {
    title: "A Battleminton tournament",
    text: "Players sign up by a link, and referees score on their phones. The bracket and the hall's screen keep up.",
    start: "Set up a tournament",
    links: { Tournaments: "/tournaments", "Referee or watch": "/battles", Rankings: "/players" },
  },
  boards: {
    title: "A game's high scores",
    text: "Your game sends its scores, and gets boards for the day, the week and all time.",
    start: "Set up a board",
    links: { "See the boards": "/boards" },
  },
  invaders: {
    title: "Invaders",
    text: "A game to play here. Every high score comes with a replay that anyone can watch.",
    start: "Play Invaders",
    links: { Play: "/play" },
  },
};

const saveSections = (sections: Section[]): Promise<unknown> => answerOf(api.PATCH("/v1/site", { body: { sections } }));

export function Welcome(): VNode {
  const { route } = useLocation();
  async function start(section: Section): Promise<void> {
    await saveSections(section === "invaders" ? ["boards", section] : [section]);
    route(SECTIONS[section].path);
  }
  return (
    <>
      <p class="lead">The menu will show only what you choose. You can turn on the rest at any time, under Admin.</p>
      <div class="columns jobs">
        {EVERY_SECTION.map((section) => (
          <section key={section} class={`card job ${section}`}>
            <h2>{PURPOSES[section].title}</h2>
            <p>{PURPOSES[section].text}</p>
            <p class="row">
              <Action primary={section !== "invaders"} run={() => start(section)}>
                {PURPOSES[section].start}
              </Action>
            </p>
          </section>
        ))}
      </div>
    </>
  );
}

function SectionSwitches({ shown }: { shown: Section[] }): VNode {
  async function turn(section: Section, isOn: boolean): Promise<void> {
    const current = (await answerOf(api.GET("/v1/site"))).sections ?? EVERY_SECTION;
    const sections = EVERY_SECTION.filter((each) => (each === section ? isOn : current.includes(each)));
    if (sections.length === 0) throw new Refusal("Turn on another section first, since the menu needs one.");
    await saveSections(sections);
  }
  return (
    <Table
      caption="Sections in the menu"
      rows={EVERY_SECTION}
      columns={{
        Section: (section) => SECTIONS[section].name,
        "What it is for": (section) => PURPOSES[section].text,
        Shown: (section) => (shown.includes(section) ? "Yes" : "No"),
        Actions: (section) => (
          <Action run={() => turn(section, !shown.includes(section))}>
            {shown.includes(section) ? "Hide" : "Show"} {SECTIONS[section].name}
          </Action>
        ),
      }}
    />
  );
}

export const Sections = (): VNode => (
  <Page title="Sections" tabs={ADMIN_TABS} help="admin">
    <Restricted allowed={useIsAdmin()} to="choose the sections">
      <Loaded from={useSite()}>{({ sections }) => <SectionSwitches shown={sections ?? EVERY_SECTION} />}</Loaded>
      <p class="hint">Hiding a section deletes nothing, and links to its pages go on working.</p>
    </Restricted>
  </Page>
);
