// What a team would write first: Fastify and Prisma, one durable transaction for each request, on the same tables.
import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import { PrismaPg } from "@prisma/adapter-pg";
import Fastify from "fastify";
import { type Contact, pointsFor } from "../../dist/battleminton/rules/contact.js";
import { EVENTS } from "../../dist/battleminton/rules/events.js";
import { PrismaClient as PostgresClient } from "../../dist/platform/database/generated/postgresql/client.js";
import { PrismaClient } from "../../dist/platform/database/generated/sqlite/client.js";
import { newId } from "../../dist/platform/ids.js";

const url = process.env.DATABASE_URL ?? "";
const isSqlite = url.startsWith("file:");
const transactionOptions = { maxWait: 30_000, timeout: 30_000 };
const prisma = isSqlite
  ? new PrismaClient({ adapter: new PrismaBetterSqlite3({ url }), transactionOptions })
  : (new PostgresClient({ adapter: new PrismaPg(url), transactionOptions }) as unknown as PrismaClient);
if (isSqlite) await prisma.$queryRawUnsafe("PRAGMA synchronous = FULL");

const app = Fastify();

app.post<{ Params: { id: string }; Body: Contact & { scorer: "west" | "east" } }>(
  "/v1/battles/:id/contacts",
  ({ params: { id }, body }) =>
    prisma.$transaction(async (transaction) => {
      const data = {
        [`${body.scorer}Score`]: { increment: pointsFor(EVENTS.propeller, body) },
        contactCount: { increment: 1 },
        version: { increment: 1 },
      };
      const battle = await transaction.battle.update({ where: { id }, data });
      const contact = await transaction.contact.create({
        data: {
          id: newId(),
          battleId: id,
          number: battle.contactCount,
          ...body,
          voided: false,
          createdAt: new Date().toISOString(),
        },
      });
      return { ...contact, battle };
    }),
);

app.post<{ Params: { id: string }; Body: { bowlerId: string; contestDate: string; squad: number; games: number[] } }>(
  "/v1/leagues/:id/series",
  async ({ params, body }) =>
    prisma.series.create({
      data: {
        id: newId(),
        leagueId: params.id,
        ...body,
        bowledOn: body.contestDate,
        unopposed: false,
        games: JSON.stringify(body.games),
        pins: 0,
        gamesBowled: 0,
      },
    }),
);

console.log(`running at ${await app.listen({ host: "127.0.0.1", port: 0 })}`);
