// How bowling declares its routes. Every write goes through `change`, so none can forget its consequences.

import type { TObject } from "typebox";
import type { Write } from "../../platform/database/source.ts";
import type { Api } from "../../platform/http/api.ts";
import type { Answer, Endpoint, Input, WriteOperation } from "../../platform/http/operation.ts";
import type { ChangeOptions, Consequences, Edited } from "../change.ts";
import { change, listChanges } from "../change.ts";
import { DATE_NEEDED, IMPOSSIBLE_TOTALS } from "../problems.ts";
import { ChangesOnly, DRY_RUN, FROM, FROM_START } from "./changes.schemas.ts";

/**
 * A write needs no `scopes`, since it locks whatever it edits. Declaring them saves a quick write from running twice.
 */
type Edit<E extends Endpoint> = Omit<WriteOperation<E>, "scopes"> &
  Partial<Pick<WriteOperation<E>, "scopes">> &
  Pick<ChangeOptions, "isUndated" | "dateAdvice">;

type Handler<E extends Endpoint, O extends Edit<E>, File> = (
  write: Write,
  input: Input<E, O>,
  file: File,
) => Promise<Edited<Answer<O>>>;

export const EDIT = { access: "secretary", heavy: true } as const;

export const DELETION = {
  ...EDIT,
  description: "It answers with the changes if it moves a bowled match, or if `dryRun` is given. Otherwise with 204.",
  query: DRY_RUN,
  isUndated: true,
  answer: ChangesOnly,
  answerOptional: true,
} as const;

export const deletionAnswer =
  ({ dryRun }: { dryRun?: boolean }) =>
  (consequences: Consequences) =>
    dryRun !== undefined || consequences.matches.length > 0 ? { changes: listChanges(consequences) } : undefined;

function declared<E extends Endpoint>(operation: Edit<E>): WriteOperation<E> {
  const { answer, query, problems = [] } = operation;
  const hasChanges = answer && "changes" in (answer as TObject).properties;
  return {
    scopes: [],
    ...operation,
    query: { ...DRY_RUN, ...(hasChanges && FROM_START), ...query },
    problems: hasChanges ? [...problems, DATE_NEEDED, IMPOSSIBLE_TOTALS] : problems,
  };
}

function throughChange<E extends Endpoint, O extends Edit<E>, File>(operation: O, handle: Handler<E, O, File>) {
  const requests = new WeakMap<object, ChangeOptions>();
  return (write: Write, untyped: object, file?: File): Promise<never> => {
    const input = untyped as Input<E, O>;
    const { dryRun, from } = input.query as ChangeOptions;
    const changeOptions = requests.get(input) ?? {
      dryRun,
      from,
      caller: input.caller,
      dateAdvice:
        operation.query?.from === FROM
          ? "Or add ?from=next for the weeks to come, or ?from=<date>."
          : operation.dateAdvice,
      teamFrom: (input.body as ChangeOptions).teamFrom,
      isUndated: operation.isUndated,
      restartAsHeavy: input.restartAsHeavy,
    };
    requests.set(input, changeOptions);
    return change(write, changeOptions, () => handle(write, input, file as File)) as Promise<never>;
  };
}

export class BowlingApi {
  readonly read: Api["read"];
  readonly resource: Api["resource"];
  readonly stream: Api["stream"];

  constructor(private readonly api: Api) {
    this.read = api.read.bind(api);
    this.resource = api.resource.bind(api);
    this.stream = api.stream.bind(api);
  }

  write<E extends Endpoint, O extends Edit<E>>(endpoint: E, operation: O, handle: Handler<E, O, undefined>): void {
    this.api.write(endpoint, declared(operation), throughChange(operation, handle));
  }

  upload<E extends Endpoint, O extends Edit<E>, File>(
    endpoint: E,
    operation: O,
    readFile: (input: Input<E, O>) => Promise<File>,
    handle: Handler<E, O, File>,
  ): void {
    const read = readFile as (input: object) => Promise<File>;
    this.api.upload(endpoint, declared(operation), read, throughChange(operation, handle));
  }
}
