import type { WebSocket } from "@fastify/websocket";
import type { Database } from "../../platform/database/database.ts";
import { newId } from "../../platform/ids.ts";
import { Problem } from "../../platform/problem.ts";
import { sessionScope } from "../scopes.ts";
import { refuseWrongToken, viewSession } from "../sessions.ts";
import { takeControl, takenOver } from "./control.ts";
import { LiveGame } from "./live-game.ts";
import { PlayerSocket } from "./player-socket.ts";
import type { Join } from "./protocol.ts";
import { Scheduler } from "./scheduler.ts";

const JOIN_WITHIN_MS = 5000;
const SERVICE_RESTART = 1012;

/** The live games on this instance. */
export class LiveSessions {
  readonly scheduler = new Scheduler();
  private readonly games = new Map<string, LiveGame>();
  private readonly joining = new Set<PlayerSocket>();
  private closed = false;

  constructor(private readonly database: Database) {}

  get count(): number {
    return this.games.size;
  }

  /** The token comes in the first message, which keeps it out of URLs and so out of logs. */
  accept(id: string, socket: WebSocket): void {
    const player = new PlayerSocket(socket);
    const notJoined = (): Problem =>
      new Problem("key-required", 'Send {"type": "join", "token": …} first, and wait for "joined".');
    const deadline = setTimeout(() => player.refuse(notJoined()), JOIN_WITHIN_MS);
    this.joining.add(player);
    player.onEnd = () => {
      clearTimeout(deadline);
      this.joining.delete(player);
    };
    player.onMessage = (message) => {
      if (message.type !== "join") throw notJoined();
      clearTimeout(deadline);
      player.onMessage = () => player.refuse(notJoined());
      this.join(id, player, message).catch((error: unknown) => player.refuse(error));
    };
    if (this.closed) player.close(SERVICE_RESTART, "restart");
  }

  /** Saves every game, and tells its player to come back. */
  async close(): Promise<void> {
    this.closed = true;
    for (const player of this.joining) player.close(SERVICE_RESTART, "restart");
    await Promise.all(
      [...this.games.values()].map(async (game) => {
        await game.stop(true);
        game.player.close(SERVICE_RESTART, "restart");
      }),
    );
  }

  private async join(id: string, player: PlayerSocket, join: Join): Promise<void> {
    await this.database.read((source) => refuseWrongToken(source, id, join.token));
    await this.evict(id);
    const { session, answer } = await this.database.write([sessionScope(id)], async (write) => {
      const row = await takeControl(write, id, newId());
      return { session: row, answer: await viewSession(write, row) };
    });
    this.joining.delete(player);
    if (player.ended) return;
    // Another socket may have joined while this one waited. The newer socket takes over.
    void this.evict(id);
    const game: LiveGame = new LiveGame(this.database, session, player, join, () => {
      this.scheduler.remove(game);
      if (this.games.get(id) === game) this.games.delete(id);
    });
    this.games.set(id, game);
    player.send({ type: "joined", session: answer });
    game.sendState();
    this.scheduler.add(game);
  }

  private async evict(id: string): Promise<void> {
    const game = this.games.get(id);
    game?.player.refuse(takenOver());
    await game?.stop();
  }
}
