import type { FastifyReply } from "fastify";

/** Resolves once the answer has gone, or can't go. One that is queued behind another never hears of the close. */
export async function answered({ raw: answer, request: { socket } }: FastifyReply): Promise<void> {
  if (socket.destroyed) return;
  let end = (): void => {};
  await new Promise<void>((resolve) => {
    end = resolve;
    answer.once("close", end);
    socket.setMaxListeners(0).once("close", end);
  });
  socket.off("close", end);
}
