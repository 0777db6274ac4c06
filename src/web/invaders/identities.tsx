import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Action } from "../ui/forms/action.tsx";
import { Disclosure } from "../ui/forms/disclosure.tsx";
import { Field } from "../ui/forms/fields.tsx";
import { Form } from "../ui/forms/form.tsx";
import { answerOf, at, clientWith, problemIn } from "../ui/server/api.ts";
import { Table } from "../ui/table.tsx";
import { forgetGamer, keepGamer, lastName, type OwnGamer, ownGamers } from "./own-gamers.ts";

/** Takes a gamer to another device, or erases them. */
export function Identities(): VNode {
  const [notice, setNotice] = useState<VNode>();

  async function getCode({ id, name, token }: OwnGamer): Promise<VNode> {
    const { code } = await answerOf(clientWith(token).POST("/v1/gamers/{id}/transfer-code", at(id)));
    return (
      <>
        To play as <bdi>{name}</bdi> on another device, enter <strong>{code}</strong> here on it within 15 minutes.
      </>
    );
  }

  async function erase(gamer: OwnGamer): Promise<VNode> {
    await answerOf(clientWith(gamer.token).DELETE("/v1/gamers/{id}", at(gamer.id)));
    forgetGamer(gamer);
    if (lastName.get() === gamer.name) lastName.set(null);
    return <>The name and its scores are erased.</>;
  }

  const doing = (work: typeof erase, gamer: OwnGamer) => (): Promise<void> =>
    work(gamer).then(setNotice, (error: unknown) => {
      if (problemIn(error)?.code !== "unknown-key") throw error;
      forgetGamer(gamer);
      setNotice(<span>This device no longer plays under that name.</span>);
    });

  async function redeem(code: string): Promise<void> {
    const { name } = keepGamer(await answerOf(clientWith().POST("/v1/gamers/transfer", { body: { code } })));
    lastName.set(name);
    setNotice(
      <>
        You play as <bdi>{name}</bdi> here too.
      </>,
    );
  }

  return (
    <Disclosure title="Your name on other devices">
      <Table
        caption="Names on this device"
        rows={ownGamers()}
        columns={{
          Name: ({ name }) => <bdi>{name}</bdi>,
          Actions: (gamer) => (
            <span class="row">
              <Action run={doing(getCode, gamer)}>Get a code</Action>
              <Action
                confirm={`Erase ${gamer.name}, with all their scores? This can't be undone.`}
                run={doing(erase, gamer)}
              >
                Erase
              </Action>
            </span>
          ),
        }}
      />
      <p role="status" class={notice && "notice"}>
        {notice}
      </p>
      <Form submit="Use code" noDraft onSubmit={(form) => redeem(form.text("code"))}>
        <Field label="Code from another device" name="code" autocomplete="off" autocapitalize="characters" required />
      </Form>
    </Disclosure>
  );
}
