// Clients that write without pause, retry until they are answered, and keep a model of what was acknowledged.

import { setTimeout as sleep } from "node:timers/promises";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import { onTestFinished, vi } from "vitest";
import { Career } from "../../src/bowling/rules/awards/career.ts";
import { STANDARD_PROGRAM } from "../../src/bowling/rules/awards/standard-program.ts";
import { addDays } from "../../src/bowling/rules/season/calendar.ts";
import { play, stateOf } from "../../src/invaders/rules/play.ts";
import { rulesetFor } from "../../src/invaders/rules/rulesets.ts";
import { ADMIN_KEY } from "../support/caller.ts";
import { startReceiver } from "../support/receiver.ts";

const POINTS = { head: 10, torso: 9, feet: 1 };
const FOLLOWED = ["battle.finished", "series.saved"];
const GIVE_UP_MS = 90_000;

export function dice(seed) {
  const generator = mersenne(seed);
  const roll = (min, max) => uniformInt(generator, min, max);
  return { roll, pick: (items) => items[roll(0, items.length - 1)] };
}

export class Workload {
  acknowledged = 0;
  retried = 0;
  imports = 0;
  surprises = [];
  results = [];
  followed = [];
  #cursor;
  #requests = 0;
  #nights = 0;
  #running = [];
  #stopping = false;

  /** `urls` may be changed while it runs. Every attempt picks one afresh. */
  constructor(urls, seed) {
    Object.assign(this, { urls, dice: dice(seed), seed });
  }

  async post(path, body, { key = ADMIN_KEY, type = "application/json" } = {}) {
    const headers = {
      authorization: `Bearer ${key}`,
      "content-type": type,
      "idempotency-key": `${this.seed} ${++this.#requests}`,
    };
    for (const deadline = Date.now() + GIVE_UP_MS; Date.now() < deadline; this.retried++) {
      const answer = await fetch(`${this.dice.pick(this.urls)}/v1${path}`, {
        method: "POST",
        headers,
        body: typeof body === "string" ? body : JSON.stringify(body),
      })
        .then(async (response) => ({ status: response.status, body: await response.json() }))
        .catch(() => ({ status: 503 }));
      if (answer.status < 300) return ++this.acknowledged && answer.body;
      if (answer.status !== 503) throw new Error(`POST ${path} answered ${JSON.stringify(answer)}`);
      await sleep(40);
    }
    throw new Error(`POST ${path} was never answered`);
  }

  async start() {
    const several = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
    this.receiver = await startReceiver();
    onTestFinished(this.receiver.close);
    await this.post("/webhooks", { url: this.receiver.url, types: FOLLOWED });
    this.battles = await several(3, async () => ({
      ...(await this.post("/battles", { event: "propeller", west: "Ann", east: "Bo" })),
      posted: [],
    }));
    this.league = await this.post("/leagues", { name: "Faults", establishGames: 3 });
    this.bowlers = await several(6, async (n) => ({
      ...(await this.post("/bowlers", { name: `Bowler ${n}`, memberNumber: `${n + 1}` })),
      series: [],
    }));
    this.board = { ...(await this.post("/boards", { id: "faults", name: "Faults" })), scores: [] };
    this.sessions = [];
    const clients = [
      this.#contact,
      this.#contact,
      this.#contact,
      this.#series,
      this.#series,
      this.#import,
      this.#step,
      this.#score,
      this.#result,
      this.#follow,
    ];
    this.#running = clients.map(async (client) => {
      try {
        while (!this.#stopping) await client.call(this).then(() => sleep(15));
      } catch (error) {
        this.surprises.push(error.message);
      }
    });
    return this;
  }

  /** Resolves once each client's last request has been answered, so that nothing is in doubt. */
  async stop() {
    this.#stopping = true;
    await Promise.all(this.#running);
  }

  async #contact() {
    const { pick } = this.dice;
    const battle = pick(this.battles);
    const contact = { scorer: pick(["west", "east"]), shuttlecockPart: "base", bodyPart: pick(Object.keys(POINTS)) };
    battle.posted.push({ ...contact, id: (await this.post(`/battles/${battle.id}/contacts`, contact)).id });
  }

  async #result() {
    const { id } = await this.post("/battles", { event: "jet", west: "Cy", east: "Di" });
    const west = this.dice.roll(1, 21);
    await this.post(`/battles/${id}/result`, { west, east: 0 });
    this.results.push([id, west]);
    await sleep(200);
  }

  /** Reads the next page of the feed from its cursor. Says whether that was the end. */
  async #follow(url = this.dice.pick(this.urls)) {
    const query = new URLSearchParams([
      ...FOLLOWED.map((type) => ["type", type]),
      ...(this.#cursor ? [["after", this.#cursor]] : []),
    ]);
    const page = await fetch(`${url}/v1/feed?${query}`, { headers: { authorization: `Bearer ${ADMIN_KEY}` } })
      .then((response) => response.json())
      .catch(() => ({ status: 503 }));
    await sleep(50);
    if (page.status === 503) return false;
    if (!page.items) throw new Error(`The feed answered ${JSON.stringify(page)}`);
    this.followed.push(...page.items);
    this.#cursor = page.cursor;
    return page.nextCursor === null;
  }

  /** A night that no other has, and not in date order. */
  #night() {
    return {
      contestDate: addDays("1901-01-01", (++this.#nights * 7919) % 45_007),
      games: [0, 1, 2].map(() => this.dice.roll(90, 230)),
    };
  }

  async #series() {
    const [bowler, night] = [this.dice.pick(this.bowlers), this.#night()];
    await this.post(`/leagues/${this.league.id}/series`, { bowlerId: bowler.id, ...night });
    bowler.series.push(night);
    await sleep(100);
  }

  async #import() {
    const rows = this.bowlers.map((bowler) => ({ bowler, night: this.#night() }));
    const file = [
      "Member number,Date,G1,G2,G3",
      ...rows.map(({ bowler, night }) => [bowler.memberNumber, night.contestDate, ...night.games]),
    ].join("\n");
    const { created } = await this.post(`/leagues/${this.league.id}/imports`, file, { type: "text/csv" });
    if (created !== rows.length) throw new Error(`An import of ${rows.length} new series created ${created}`);
    for (const { bowler, night } of rows) bowler.series.push(night);
    this.imports++;
    await sleep(500);
  }

  async #step() {
    if (this.sessions.at(-1)?.state.status !== "playing")
      this.sessions.push({ ...(await this.post("/invaders/sessions", { ruleset: "arcade" })), inputs: [] });
    const session = this.sessions.at(-1);
    const input = { ticks: this.dice.roll(1, 200), move: this.dice.pick(["left", "right"]), fire: true };
    const asPlayer = (what, body) =>
      this.post(`/invaders/sessions/${session.id}/${what}`, body, { key: session.token });
    session.state = (await asPlayer("steps", { fromTick: session.state.tick, inputs: [input] })).state;
    session.inputs.push(input);
    if (session.state.status === "over") session.score = await asPlayer("score", { name: "Bot" });
  }

  async #score() {
    this.board.scores.push(await this.post("/boards/faults/scores", { name: "Zoë", score: this.dice.roll(0, 500) }));
  }

  /** Everything in which the service differs from what it acknowledged. */
  async discrepancies(api) {
    const found = [...this.surprises];
    const compare = (what, stored, expected) => {
      const [a, b] = [stored, expected].map((items) => items.map((item) => JSON.stringify(item)).sort());
      if (String(a) !== String(b)) found.push(`${what}: ${a.length} stored, and the model has ${b.length} that differ`);
    };

    for (const { id, posted } of this.battles) {
      compare(
        "contacts",
        (await api.all(`/battles/${id}/contacts`)).map((contact) => contact.id),
        posted.map((contact) => contact.id),
      );
      const { west, east, version } = await api.get(`/battles/${id}`);
      const total = (side) =>
        posted.reduce((sum, { scorer, bodyPart }) => sum + (scorer === side ? POINTS[bodyPart] : 0), 0);
      compare("totals", [[west.score, east.score, version]], [[total("west"), total("east"), posted.length + 1]]);
    }

    for (const { id, series } of this.bowlers) {
      const career = new Career({ birthDate: null, gender: null });
      const expected = series
        .toSorted((a, b) => a.contestDate.localeCompare(b.contestDate))
        .map(({ contestDate, games }) => {
          const { average, awards } = career.bowl(
            { leagueId: "", program: STANDARD_PROGRAM, establishGames: 3, adjustments: [], enteringAverage: null },
            { games: games.map((score) => ({ score })), bowledOn: contestDate },
          );
          return [contestDate, games, average, awards.map(({ criterion }) => criterion.code).sort()];
        });
      const stored = await api.all(`/leagues/${this.league.id}/series?bowlerId=${id}`);
      compare(
        "series",
        stored.map(({ contestDate, scores, average, awards }) => [
          contestDate,
          scores,
          average,
          awards.map(({ code }) => code).sort(),
        ]),
        expected,
      );
    }

    for (const session of this.sessions) {
      const rules = rulesetFor(session);
      compare(
        "games",
        [(await api.get(`/invaders/sessions/${session.id}`)).state],
        [stateOf(rules, play(rules, rules.start(session.seed, {}), session.inputs))],
      );
    }
    for (const [board, scores] of [
      ["faults", this.board.scores],
      ["arcade-stepped", this.sessions.flatMap(({ score }) => score ?? [])],
    ]) {
      const best = scores.map(({ score }) => score).sort((a, b) => b - a);
      compare(
        "scores",
        (await api.all(`/boards/${board}/scores`)).map(({ id, score, rank }) => [id, score, rank]),
        scores.map(({ id, score }) => [id, score, best.indexOf(score) + 1]),
      );
    }

    while (!(await this.#follow(api.url)));
    const dataOf = (type) => this.followed.filter((item) => item.type === type).map(({ data }) => data);
    compare(
      "results in the feed",
      dataOf("battle.finished").map(({ id, west }) => [id, west.score]),
      this.results,
    );
    compare(
      "series in the feed",
      dataOf("series.saved").map(({ bowlerId, contestDate, scores }) => [bowlerId, contestDate, scores]),
      this.bowlers.flatMap(({ id, series }) => series.map(({ contestDate, games }) => [id, contestDate, games])),
    );
    // At least once and in order: an item may come again, but only straight after itself.
    const received = () =>
      this.receiver.requests.map(({ json }) => json.id).filter((id, at, all) => id !== all[at - 1]);
    const wanted = this.followed.map(({ id }) => id);
    const hasAll = () => String(received()) === String(wanted);
    if (found.length === 0)
      await vi
        .waitUntil(hasAll, { timeout: 60_000 })
        .catch(() => found.push(`the webhook got ${received().length} of ${wanted.length} items, or in another order`));
    return found;
  }
}
