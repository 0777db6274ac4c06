import { render, type VNode } from "preact";
import { LocationProvider, Route, Router } from "preact-iso/router";
import { Join } from "./admission/join.tsx";
import { Keys } from "./admission/keys.tsx";
import { Backups } from "./backups.tsx";
import { BattleLog } from "./battleminton/battle-log.tsx";
import { Battles } from "./battleminton/battles.tsx";
import { sendKeptTaps } from "./battleminton/pad/device-queue.ts";
import { CourtPad, Pad } from "./battleminton/pad/pad.tsx";
import { Player } from "./battleminton/player.tsx";
import { Rankings } from "./battleminton/rankings.tsx";
import { CourtScoreboard, Scoreboard } from "./battleminton/scoreboard.tsx";
import { Hall } from "./battleminton/tournament/hall.tsx";
import { NextMatch } from "./battleminton/tournament/next-match.tsx";
import { PlannedPage } from "./battleminton/tournament/planned.tsx";
import { TournamentPage } from "./battleminton/tournament/tournament.tsx";
import { Tournaments } from "./battleminton/tournament/tournaments.tsx";
import { Boards } from "./boards/boards.tsx";
import { Association } from "./bowling/association/association.tsx";
import { Desk } from "./bowling/desk.tsx";
import { Leagues } from "./bowling/leagues.tsx";
import { OwnLeague } from "./bowling/own-league.tsx";
import { Webhooks } from "./feed/webhooks.tsx";
import { Home, NotFound } from "./home.tsx";
import { Play } from "./invaders/play.tsx";
import { ReplayViewer } from "./invaders/replay.tsx";
import { Sections } from "./sections.tsx";
import { ignoreStraySecondTaps } from "./ui/forms/double-taps.ts";
import { useLeaveWarnings } from "./ui/forms/unsaved.ts";
import { keepCallerCurrent } from "./ui/sign-in.tsx";
import "./styles/base.css";
import "./styles/components.css";
import "./styles/bowling.css";
import "./styles/season.css";
import "./styles/paper.css";
import "./styles/desk.css";
import "./styles/money.css";
import "./styles/league.css";
import "./styles/pad.css";
import "./styles/screens.css";
import "./styles/bracket.css";
import "./styles/invaders.css";

function Pages(): VNode {
  useLeaveWarnings();
  return (
    <Router>
      <Route path="/" component={Home} />
      <Route path="/keys" component={Keys} />
      <Route path="/sections" component={Sections} />
      <Route path="/backups" component={Backups} />
      <Route path="/webhooks" component={Webhooks} />
      <Route path="/join" component={Join} />
      <Route path="/leagues" component={Leagues} />
      <Route path="/leagues/own" component={OwnLeague} />
      <Route path="/leagues/:id/:tab?/:item?" component={Desk} />
      <Route path="/association/:tab?" component={Association} />
      <Route path="/battles" component={Battles} />
      <Route path="/battles/:id" component={Scoreboard} />
      <Route path="/battles/:id/overlay" component={Scoreboard} look="overlay" />
      <Route path="/battles/:id/pad" component={Pad} />
      <Route path="/battles/:id/log" component={BattleLog} />
      <Route path="/tournaments" component={Tournaments} />
      <Route path="/planned/:id" component={PlannedPage} />
      <Route path="/tournaments/:id/hall" component={Hall} />
      <Route path="/tournaments/:id/next" component={NextMatch} />
      <Route path="/tournaments/:id/:tab?" component={TournamentPage} />
      <Route path="/tournaments/:id/courts/:court" component={CourtScoreboard} />
      <Route path="/tournaments/:id/courts/:court/overlay" component={CourtScoreboard} look="overlay" />
      <Route path="/tournaments/:id/courts/:court/pad" component={CourtPad} />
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
sendKeptTaps();
render(
  <LocationProvider scope={/^\/(?!docs|embed|help|openapi|v1)/}>
    <Pages />
  </LocationProvider>,
  document.body,
);
