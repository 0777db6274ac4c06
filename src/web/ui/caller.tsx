import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { answerOf, clientWith, problemIn, type Schemas, signedIn, switchKey } from "./api.ts";
import { Field, Form } from "./forms.tsx";

interface Signing {
  caller: Schemas["Caller"] | undefined;
  signIn(key: string): Promise<void>;
  signOut(): void;
}

const Context = createContext<Signing | undefined>(undefined);

export const useCaller = (): Signing => useContext(Context) as Signing;

export function CallerProvider({ children }: { children: ComponentChildren }): VNode {
  const [caller, setCaller] = useState(signedIn.get()?.caller);
  async function signIn(key: string): Promise<void> {
    const owner = await answerOf(clientWith(key).GET("/v1/me"));
    switchKey({ key, caller: owner });
    setCaller(owner);
  }
  function signOut(): void {
    switchKey(null);
    setCaller(undefined);
  }
  useEffect(() => {
    const key = signedIn.get()?.key;
    // Only the server's word signs a device out. Being offline must not.
    if (key) signIn(key).catch((error: unknown) => problemIn(error)?.status === 401 && signOut());
  }, []);
  return <Context.Provider value={{ caller, signIn, signOut }}>{children}</Context.Provider>;
}

export function SignIn({ reason }: { reason: string }): VNode {
  const { signIn } = useCaller();
  return (
    <div class="card">
      <p>{reason}</p>
      <Form submit="Sign in" onSubmit={(form) => signIn(form.text("key"))}>
        <Field label="Key" name="key" type="password" autocomplete="current-password" required />
      </Form>
    </div>
  );
}

export function useRole(role: Schemas["Caller"]["role"]): boolean {
  const own = useCaller().caller?.role;
  return own === role || own === "admin";
}

/** Shows its children to a key with the role, and to anyone else a place to enter one. */
export function NeedsKey({
  of: role,
  to,
  children,
}: {
  of: Schemas["Caller"]["role"];
  to: string;
  children: ComponentChildren;
}): ComponentChildren {
  return useRole(role) ? (
    children
  ) : (
    <SignIn reason={`Enter ${role === "admin" ? "an admin" : `a ${role}'s`} key to ${to}.`} />
  );
}
