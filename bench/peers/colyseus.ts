// The same engine in Colyseus rooms: 60 ticks and 10 snapshots a second, with each game saved about once a second.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import Sqlite from "better-sqlite3";
import { arcadeV1 } from "../../dist/invaders/rules/arcade.js";
import { advance, type Input, record } from "../../dist/invaders/rules/play.js";
import type { Controls } from "../../dist/invaders/rules/ruleset.js";

const TICK_MS = 1000 / 60;
const ticks = { all: 0, late: 0 };

const file = new Sqlite(process.env.DATABASE_URL?.slice("file:".length));
file.exec(
  "PRAGMA synchronous = FULL; CREATE TABLE saves (room TEXT, inputs TEXT); CREATE TABLE games (room TEXT PRIMARY KEY, game TEXT)",
);
const [addInputs, putGame] = [
  file.prepare("INSERT INTO saves VALUES (?, ?)"),
  file.prepare("REPLACE INTO games VALUES (?, ?)"),
];
const unsaved: { room: string; inputs: string; game: string }[] = [];
setInterval(
  file.transaction(() => {
    for (const { room, inputs, game } of unsaved.splice(0)) {
      addInputs.run(room, inputs);
      putGame.run(room, game);
    }
  }),
  50,
);

class GameRoom extends Room {
  override onCreate(): void {
    const game = arcadeV1.start(Math.floor(Math.random() * 2 ** 31), {});
    const log: Input[] = [];
    let controls: Controls = {};
    const startedAt = performance.now();
    let tickedAt = startedAt;
    this.onMessage("input", (_client, direction: number) => {
      controls = { move: direction ? "right" : "left", fire: true };
    });
    const step = (): void => {
      advance(arcadeV1, game, controls);
      record(log, controls, 1);
      if (game.over) void this.disconnect();
      if (game.tick % 6 === 0) this.clients[0]?.send("state", game);
      if (game.tick % 54 === 0)
        unsaved.push({ room: this.roomId, inputs: JSON.stringify(log.splice(0)), game: JSON.stringify(game) });
    };
    // Its timer drifts, so the room makes up the ticks that it owes. They count as late only after a gap of two.
    this.setSimulationInterval(() => {
      const now = performance.now();
      for (; !game.over && game.tick < (now - startedAt) / TICK_MS; step()) {
        ticks.all++;
        if (now - tickedAt >= 2 * TICK_MS && (now - startedAt) / TICK_MS - game.tick > 1) ticks.late++;
      }
      tickedAt = now;
    }, TICK_MS);
    this.patchRate = 0;
  }
}

const http = createServer((_request, response) =>
  response.end(`tallyhouse_live_ticks ${ticks.all}\ntallyhouse_live_ticks_late ${ticks.late}\n`),
);
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define("game", GameRoom);
await server.listen(0, "127.0.0.1");
console.log(`running at http://127.0.0.1:${(http.address() as AddressInfo).port}`);
