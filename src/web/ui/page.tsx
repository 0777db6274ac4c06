import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { runsBowling } from "../../identity/rules/ownership.ts";
import { setSession, useCaller, useSession } from "./server/session.ts";
import { EVERY_SECTION, SECTIONS, useSections } from "./server/site.ts";

/** Labels, and where they lead. */
export type Links = Record<string, string>;

/** Each is a page in docs/guides/. */
export type Guide =
  | "start"
  | "access"
  | "admin"
  | "new-league"
  | "standings"
  | "schedule"
  | "scores"
  | "roster"
  | "awards"
  | "money"
  | "weekly-sheet"
  | "import"
  | "league-rules"
  | "association"
  | "tournament"
  | "refereeing"
  | "rankings"
  | "high-scores"
  | "invaders";

export const BATTLEMINTON_TABS: Links = { Tournaments: "/tournaments", Battles: "/battles", Rankings: "/players" };

export const ADMIN_TABS: Links = {
  "People and access": "/keys",
  Sections: "/sections",
  Backups: "/backups",
  Webhooks: "/webhooks",
};

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Tallyhouse`;
  }, [title]);
}

const isUnder = (path: string, href: string): boolean => `${path}/`.startsWith(`${href}/`);

/** The link that the address is under is marked, unless `current` names another. */
export function Nav({
  label,
  links,
  current,
  class: className,
}: {
  label: string;
  links: Links;
  current?: string;
  class?: string;
}): VNode {
  const { path } = useLocation();
  const marked = current ?? Object.values(links).findLast((href) => isUnder(path, href));
  return (
    <nav aria-label={label} class={className}>
      {Object.entries(links).map(([text, href]) => (
        <a key={href} href={href} aria-current={href === marked ? "page" : undefined}>
          {text}
        </a>
      ))}
    </nav>
  );
}

/** It opens beside the page, so that nothing that was typed is left behind. */
export const HelpLink = ({ guide }: { guide: Guide }): VNode => (
  <a class="help" href={`/help/${guide}.html`} target="_blank" rel="noreferrer">
    Help
  </a>
);

/** A section that is turned off still shows while one of its pages is open. */
function SiteMenu(): VNode {
  const [{ path }, caller, sections] = [useLocation(), useCaller(), useSections()];
  const open = Object.values(SECTIONS).find((each) => [each.path, ...each.alsoAt].some((href) => isUnder(path, href)));
  const shown = EVERY_SECTION.flatMap((id) => (sections.includes(id) || SECTIONS[id] === open ? SECTIONS[id] : []));
  const links = {
    ...Object.fromEntries(shown.map((each) => [each.name, each.path])),
    ...(runsBowling(caller) && sections.includes("bowling") && { Association: "/association" }),
    [caller ? (caller.role === "admin" ? "Admin" : "Account") : "Sign in"]: "/keys",
  };
  return <Nav label="Site" links={links} current={Object.values(ADMIN_TABS).includes(path) ? "/keys" : open?.path} />;
}

export function Page({
  title,
  help,
  tabs,
  currentTab,
  class: className,
  children,
}: {
  title: string;
  help: Guide;
  tabs?: Links;
  /** Where the address is not under its link. */
  currentTab?: string;
  class?: string;
  children: ComponentChildren;
}): VNode {
  const { wasRevoked } = useSession();
  useTitle(title);
  return (
    <>
      <header class="site">
        <a href="/" class="brand">
          <img src="/icon.svg" alt="" width="26" height="26" />
          <span>Tallyhouse</span>
        </a>
        <SiteMenu />
        <HelpLink guide={help} />
      </header>
      <main class={className}>
        <div class="heading">
          <h1>{title}</h1>
          {tabs && <Nav label="Section" links={tabs} current={currentTab} class="tabs" />}
        </div>
        {wasRevoked && (
          <p class="notice warn row" role="alert">
            This device's key was revoked, so you are signed out. Ask for a new invitation.
            <button type="button" onClick={() => setSession({})}>
              OK
            </button>
          </p>
        )}
        {children}
      </main>
    </>
  );
}

export const Card = ({ title, children }: { title: string; children: ComponentChildren }): VNode => (
  <section class="card">
    <h2>{title}</h2>
    {children}
  </section>
);

export const Figures = ({ of }: { of: Record<string, ComponentChildren> }): VNode => (
  <dl class="figures">
    {Object.entries(of).map(([label, value]) => (
      <div key={label}>
        <dt>{label}</dt>
        <dd>{value ?? "–"}</dd>
      </div>
    ))}
  </dl>
);
