import type { ComponentChildren, VNode } from "preact";
import { Field } from "./forms/fields.tsx";
import { Form } from "./forms/form.tsx";
import { answerOf, api, clientWith, problemIn } from "./server/api.ts";
import { Refusal } from "./server/errors.ts";
import { homeOf, session, setSession, useCaller } from "./server/session.ts";

/** Asks whose key this device has, now and whenever the tab is looked at again. A revoked one is signed out. */
export function keepCallerCurrent(): void {
  async function refresh(): Promise<void> {
    const { key } = session();
    const caller = key && !document.hidden && (await answerOf(api.GET("/v1/me")).catch(() => undefined));
    if (caller && session().key === key) setSession({ ...session(), caller });
  }
  document.addEventListener("visibilitychange", refresh);
  void refresh();
}

/** Mail and chat programs put quotes, spaces and invisible marks around what is pasted from them. */
const keyIn = (pasted: string): string =>
  /th_[0-9a-z]{22,24}_[\w-]{32}/.exec(pasted)?.[0] ?? pasted.replace(/^[^!-~]+|[^!-~]+$/g, "");

async function signIn(pasted: string, onSignedIn?: () => void): Promise<void> {
  const invitation = /\/join#\S+/.exec(pasted);
  if (invitation) return location.assign(invitation[0]);
  const key = keyIn(pasted);
  const unknown = new Refusal("This key is not known here. Check that it is whole, or ask for an invitation.", "key");
  if (!/^[!-~]{1,256}$/.test(key)) throw unknown;
  const caller = await answerOf(clientWith(key).GET("/v1/me")).catch((error: unknown) => {
    throw problemIn(error)?.status === 401 ? unknown : error;
  });
  setSession({ key, caller });
  onSignedIn?.();
}

export const SignIn = ({ to, onSignedIn }: { to: string; onSignedIn?(): void }): VNode => (
  <div class="card">
    <p>To {to}, open the invitation that you were sent, or enter a key.</p>
    <Form submit="Sign in" noDraft onSubmit={(form) => signIn(form.text("key"), onSignedIn)}>
      <Field label="Key" name="key" type="password" autocomplete="current-password" required />
    </Form>
  </div>
);

/** Shows its children if they are `allowed`. Otherwise it offers a way in, or says whose page this is. */
export function Restricted({
  allowed,
  to,
  children,
}: {
  allowed: boolean;
  to: string;
  children: ComponentChildren;
}): ComponentChildren {
  const caller = useCaller();
  if (allowed) return children;
  if (!caller) return <SignIn to={to} />;
  return (
    <p class="notice warn">
      You are signed in as {caller.name}, who may not {to}. Go to <a href={homeOf(caller)}>your own page</a>, or{" "}
      <a href="/keys">sign out</a>.
    </p>
  );
}
