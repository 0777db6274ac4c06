import { answerOf, api } from "../../ui/server/api.ts";

const AT_A_TIME = 5000;

export async function handOut(awards: { id: string }[]): Promise<void> {
  for (let start = 0; start < awards.length; start += AT_A_TIME) {
    const ids = awards.slice(start, start + AT_A_TIME).map(({ id }) => id);
    await answerOf(api.POST("/v1/awards/hand-outs", { body: { ids } }));
  }
}
