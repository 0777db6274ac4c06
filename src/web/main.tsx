import { render, type VNode } from "preact";
import { LocationProvider, Route, Router } from "preact-iso/router";
import { Join } from "./admission/join.tsx";
import { Keys } from "./admission/keys.tsx";
import { BattleLog } from "./battleminton/battle-log.tsx";
import { Battles } from "./battleminton/battles.tsx";
import { Bracket } from "./battleminton/bracket.tsx";
import { Pad } from "./battleminton/pad.tsx";
import { Player } from "./battleminton/player.tsx";
import { Rankings } from "./battleminton/rankings.tsx";
import { Overlay, Scoreboard } from "./battleminton/scoreboard.tsx";
import { Tournaments } from "./battleminton/tournaments.tsx";
import { Desk } from "./bowling/desk.tsx";
import { Leagues } from "./bowling/leagues.tsx";
import { OwnLeague } from "./bowling/own-league.tsx";
import { Home, NotFound } from "./home.tsx";
import { Boards } from "./invaders/boards.tsx";
import { Play } from "./invaders/play.tsx";
import { ReplayViewer } from "./invaders/replay.tsx";
import { ignoreStraySecondTaps } from "./ui/double-taps.ts";
import { keepCallerCurrent } from "./ui/sign-in.tsx";
import { useLeaveWarnings } from "./ui/unsaved.ts";
import "./styles/base.css";
import "./styles/components.css";
import "./styles/bowling.css";
import "./styles/season.css";
import "./styles/paper.css";
import "./styles/desk.css";
import "./styles/battleminton.css";
import "./styles/invaders.css";

function Pages(): VNode {
  useLeaveWarnings();
  return (
    <Router>
      <Route path="/" component={Home} />
      <Route path="/keys" component={Keys} />
      <Route path="/join" component={Join} />
      <Route path="/leagues" component={Leagues} />
      <Route path="/leagues/own" component={OwnLeague} />
      <Route path="/leagues/:id/:tab?/:item?" component={Desk} />
      <Route path="/battles" component={Battles} />
      <Route path="/battles/:id" component={Scoreboard} />
      <Route path="/battles/:id/overlay" component={Overlay} />
      <Route path="/battles/:id/pad" component={Pad} />
      <Route path="/battles/:id/log" component={BattleLog} />
      <Route path="/tournaments" component={Tournaments} />
      <Route path="/tournaments/:id" component={Bracket} />
      <Route path="/players" component={Rankings} />
      <Route path="/players/:id" component={Player} />
      <Route path="/play" component={Play} />
      <Route path="/boards/:board?" component={Boards} />
      <Route path="/replays/:id" component={ReplayViewer} />
      <Route default component={NotFound} />
    </Router>
  );
}

ignoreStraySecondTaps();
keepCallerCurrent();
render(
  <LocationProvider scope={/^\/(?!docs|openapi|v1)/}>
    <Pages />
  </LocationProvider>,
  document.body,
);
