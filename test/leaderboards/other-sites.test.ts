import supertest from "supertest";
import { expect, it } from "vitest";
import { boardOn } from "../support/boards.ts";
import { OPERATIONS } from "../support/contract.ts";
import { verifiedBoard } from "../support/games.ts";
import { useService } from "../support/service.ts";

const api = useService();
const origin = "https://game.example";

/** All that a page on another site may use, where it names this board. */
async function openWith(board) {
  const open = [];
  for (const { operationId, method, path } of OPERATIONS) {
    const { headers } = await supertest(api.url)
      .options(path.replace(/(?<=boards\/)\{\w+\}/, board).replace(/\{\w+\}/g, "1"))
      .set({ origin, "access-control-request-method": method });
    if (!headers["access-control-allow-origin"]) continue;
    expect([headers["access-control-allow-origin"], headers["access-control-allow-methods"]]).toEqual(["*", method]);
    open.push(operationId);
  }
  const headersOf = async (path) => (await fetch(api.url + path, { headers: { origin } })).headers;
  for (const path of ["/client.js", "/service-worker.js", "/", "/v1/boards"])
    if ((await headersOf(path)).has("access-control-allow-origin")) open.push(path);
  if ((await headersOf(`/v1/boards/${board}/scores?limit=0`)).has("access-control-allow-origin")) open.push("refusal");
  for (const page of ["/embed/boards", "/boards"]) {
    const headers = await headersOf(`${page}/${board}`);
    const policy = headers.get("content-security-policy");
    expect(policy).toContain("script-src 'self'");
    if (!policy.includes("frame-ancestors") && !headers.has("x-frame-options")) open.push(page);
  }
  return open.sort();
}

const words = (text) => text.split(/\s+/).sort();
const FOR_ANY_GAME = `/client.js createGamer getGamer changeGamer eraseGamer createTransferCode transferGamer
  getOwnGamer finishRun getRunReplay`;
const FOR_ITS_GAME = `${FOR_ANY_GAME} /embed/boards refusal getBoard watchBoard listBoardPeriods postScore listScores
  getScore listScoresAround getPlayerScore listScoresAroundPlayer startRun`;

it("opens to any site a board that gamers play on and what its game needs, and nothing else", async () => {
  const { id, board } = await boardOn(api, { openToGamers: false });
  expect(await openWith(id)).toEqual([]);
  await api.patch(board, { openToGamers: true });
  expect(await openWith(id)).toEqual(words(FOR_ITS_GAME));
  await api.patch(board, { openToGamers: false });
  expect(await openWith((await verifiedBoard(api, undefined, { openToGamers: false })).id)).toEqual(
    words(FOR_ITS_GAME),
  );
  for (const closed of [id, "arcade-live", "%00"]) expect(await openWith(closed)).toEqual(words(FOR_ANY_GAME));
});
