// Ranks from a Redis sorted set. Equal scores share a rank, so it counts the better ones, in one round trip.
import Fastify from "fastify";
import { Redis } from "ioredis";

const redis = new Redis(process.env.DATABASE_URL ?? "", { enableAutoPipelining: true }) as Redis & {
  rank(board: string, id: string): Promise<[string, number]>;
};
redis.defineCommand("rank", {
  numberOfKeys: 1,
  lua: "local score = redis.call('ZSCORE', KEYS[1], ARGV[1]); return { score, redis.call('ZCOUNT', KEYS[1], '(' .. score, '+inf') }",
});

const app = Fastify();
app.get<{ Params: { board: string; id: string } }>(
  "/v1/boards/:board/scores/:id",
  async ({ params: { board, id } }) => {
    const [score, better] = await redis.rank(board, id);
    return { id, board, score: Number(score), rank: better + 1 };
  },
);
app.post<{ Body: (string | number)[] }>("/fill", async ({ body }) => ({ added: await redis.zadd("bench", ...body) }));
console.log(`running at ${await app.listen({ host: "127.0.0.1", port: 0 })}`);
