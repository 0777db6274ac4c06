import type { VNode } from "preact";
import { Latest } from "./feed/latest.tsx";
import { Page } from "./ui/page.tsx";

const JOBS = [
  {
    sport: "bowling",
    title: "Run a bowling league",
    text: "Drop in your spreadsheet or type the night's scores. Awards, averages and standings follow, and every award can say why.",
    links: { "Open the league desk": "/leagues" },
  },
  {
    sport: "battleminton",
    title: "Referee Battleminton",
    text: "Tap each contact on your phone, even when the Wi-Fi drops. The hall's scoreboard and the bracket keep up.",
    links: { "Referee or watch": "/battles", Tournaments: "/tournaments", Rankings: "/players" },
  },
  {
    sport: "invaders",
    title: "Play Invaders",
    text: "The server runs the game, so every high score comes with a replay that anyone can check.",
    links: { Play: "/play", "High scores": "/boards" },
  },
];

export const Home = (): VNode => (
  <Page title="Every score, and the reason for it">
    <p class="lead">
      Tallyhouse stores what happened, and works out every score, award and rank from that. Correct one thing, and the
      rest follows.
    </p>
    <div class="columns">
      {JOBS.map(({ sport, title, text, links }) => (
        <section key={sport} class={`card job ${sport}`}>
          <h2>{title}</h2>
          <p>{text}</p>
          <p class="row">
            {Object.entries(links).map(([label, href], index) => (
              <a key={href} href={href} class={index === 0 ? "button primary" : "button"}>
                {label}
              </a>
            ))}
          </p>
        </section>
      ))}
    </div>
    <Latest />
    <p>
      Writing a program? Everything on these pages is done through <a href="/docs">the API</a>.
    </p>
  </Page>
);

export const NotFound = (): VNode => (
  <Page title="No such page">
    <p>
      Check the address, or go to the <a href="/">home page</a>.
    </p>
  </Page>
);
