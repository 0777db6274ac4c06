// The routes that allow cross-origin requests: those of a board that gamers play on, and those that a gamer needs.
import { exists, type Source } from "../platform/database/source.ts";
import type { CrossOriginRoutes } from "../platform/http/other-sites.ts";
import { Id } from "../platform/http/schemas.ts";
import { faultFinder } from "../platform/http/validation.ts";
import { takesGamers } from "./rules/gamers.ts";

const idFaults = faultFinder(Id);

export async function isOpenBoard(source: Source, params: unknown): Promise<boolean> {
  const { board: id } = params as { board: string };
  const board = idFaults(id).length === 0 && (await source.get("Board", id));
  return board ? takesGamers(board) : false;
}

export const hasOpenBoard = (source: Source): Promise<boolean> =>
  exists(source, "Board", { OR: [{ openToGamers: true }, { gameId: { not: null } }] });

export const CROSS_ORIGIN_ROUTES: CrossOriginRoutes = {
  "GET /embed/boards/:board": isOpenBoard,
  "GET /v1/boards/:board": isOpenBoard,
  "GET /v1/boards/:board/stream": isOpenBoard,
  "GET /v1/boards/:board/periods": isOpenBoard,
  "POST /v1/boards/:board/scores": isOpenBoard,
  "GET /v1/boards/:board/scores": isOpenBoard,
  "GET /v1/boards/:board/scores/:id": isOpenBoard,
  "GET /v1/boards/:board/scores/:id/around": isOpenBoard,
  "GET /v1/boards/:board/players/:playerId": isOpenBoard,
  "GET /v1/boards/:board/players/:playerId/around": isOpenBoard,
  "GET /client.js": hasOpenBoard,
  "POST /v1/gamers": hasOpenBoard,
  "GET /v1/gamers/:id": hasOpenBoard,
  "PATCH /v1/gamers/:id": hasOpenBoard,
  "DELETE /v1/gamers/:id": hasOpenBoard,
  "POST /v1/gamers/:id/transfer-code": hasOpenBoard,
  "POST /v1/gamers/transfer": hasOpenBoard,
};
