// The ceiling: Fastify with routes that do nothing.
import Fastify from "fastify";

const app = Fastify();
app.get("/empty", async () => ({ ok: true }));
app.post("/empty", async () => ({ ok: true }));
console.log(`running at ${await app.listen({ host: "127.0.0.1", port: 0 })}`);
