import { build, type Rolldown } from "vite";

/** A module and all that it imports, as the source of one. */
export async function bundle(entry: string): Promise<string> {
  const [{ output }] = (await build({
    logLevel: "warn",
    build: { write: false, minify: false, lib: { entry, formats: ["es"] } },
  })) as [Rolldown.RolldownOutput];
  return output[0].code;
}
