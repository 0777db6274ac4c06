// Shapes openapi.yaml for the generators of clients, which make a type of each named schema and nothing of a list of types.

type Node = Record<string, unknown>;

const NUMBER_KEYWORDS = ["minimum", "maximum"];

const only = (node: Node, isKept: (keyword: string) => boolean): Node =>
  Object.fromEntries(Object.entries(node).filter(([keyword]) => isKept(keyword)));

/** What the title names goes into `schemas`. Its description, and any other types, belong to the place where it stood. */
function referTo({ description, ...schema }: Node, schemas: Record<string, Node>): Node {
  const title = String(schema.title);
  const values = (schema.enum as unknown[] | undefined)?.filter((value) => value !== null);
  const type = values ? "string" : "object";
  if (schemas[title] && String(schemas[title].enum) !== String(values))
    throw new Error(`Two schemas are called ${title}`);
  const own = only(schema, (keyword) => !NUMBER_KEYWORDS.includes(keyword));
  schemas[title] = { ...schemas[title], ...own, type, ...(values && { enum: values }) };

  const reference = { $ref: `#/components/schemas/${title}` };
  // NSwag drops the fields of an `anyOf`, and takes the first type of a `oneOf`.
  const options = [schema.type].flat().map((each) => {
    const bounds = each === "integer" && only(schema, (keyword) => NUMBER_KEYWORDS.includes(keyword));
    return each === type ? reference : { type: each, ...bounds };
  });
  return {
    ...(options.length > 1 ? { oneOf: options } : reference),
    ...(description ? { description } : {}),
  };
}

/** Moves each schema that has a title into `schemas`, and leaves a reference in its place. */
export function nameSchemas(node: unknown, schemas: Record<string, Node>): unknown {
  if (Array.isArray(node)) return node.map((item) => nameSchemas(item, schemas));
  if (typeof node !== "object" || node === null) return node;
  const { "x-body-optional": bodyOptional, ...rest } = node as Node;
  if (bodyOptional) Object.assign(rest.requestBody as object, { required: false });
  const copy = Object.fromEntries(
    Object.entries(rest).map(([key, value]) => [key, key === "examples" ? value : nameSchemas(value, schemas)]),
  );
  return typeof copy.title === "string" && ("properties" in copy || "enum" in copy) ? referTo(copy, schemas) : copy;
}
