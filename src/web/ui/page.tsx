import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { runsBowling } from "../../identity/rules/reach.ts";
import { setSession, useSession } from "./session.ts";

/** Labels, and where they lead. */
export type Links = Record<string, string>;

const SECTIONS: Links = { Bowling: "/leagues", Battleminton: "/battles", Invaders: "/play" };
export const BATTLEMINTON_TABS: Links = { Battles: "/battles", Tournaments: "/tournaments", Rankings: "/players" };
export const invadersTabs = (board?: string | null): Links => ({
  Play: "/play",
  "High scores": board ? `/boards/${board}` : "/boards",
});

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Tallyhouse`;
  }, [title]);
}

/** The link that the address is under is marked, or else `section`. */
function Nav({
  label,
  links,
  section,
  class: className,
}: {
  label: string;
  links: Links;
  section?: string;
  class?: string;
}): VNode {
  const { path } = useLocation();
  const current = Object.values(links).findLast((href) => `${path}/`.startsWith(`${href}/`)) ?? section;
  return (
    <nav aria-label={label} class={className}>
      {Object.entries(links).map(([text, href]) => (
        <a key={href} href={href} aria-current={href === current ? "page" : undefined}>
          {text}
        </a>
      ))}
    </nav>
  );
}

export function Page({
  title,
  tabs,
  class: className,
  children,
}: {
  title: string;
  tabs?: Links;
  class?: string;
  children: ComponentChildren;
}): VNode {
  const { caller, wasRevoked } = useSession();
  useTitle(title);
  return (
    <>
      <header class="site">
        <a href="/" class="brand">
          <img src="/icon.svg" alt="" width="26" height="26" />
          <span>Tallyhouse</span>
        </a>
        <Nav
          label="Site"
          section={tabs && Object.values(tabs)[0]}
          links={{
            ...SECTIONS,
            ...(runsBowling(caller) && { Association: "/association" }),
            ...(caller?.role === "admin" && { Backups: "/backups", Webhooks: "/webhooks" }),
            [caller ? "Keys" : "Sign in"]: "/keys",
          }}
        />
      </header>
      <main class={className}>
        <div class="heading">
          <h1>{title}</h1>
          {tabs && <Nav label="Section" links={tabs} class="tabs" />}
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
