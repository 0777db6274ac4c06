interface Schema {
  properties?: Record<string, Schema>;
  items?: Schema;
}

const whole = (value: unknown): unknown => value;

/** Returns a function that copies the fields that a schema lists, so that a new column is private until it is listed. */
export function fieldPicker({ properties, items }: Schema): (value: unknown) => unknown {
  if (items) {
    const pick = fieldPicker(items);
    return (list) => (Array.isArray(list) ? list.map(pick) : list);
  }
  if (!properties) return whole;
  const fields = new Map(Object.entries(properties).map(([name, schema]) => [name, fieldPicker(schema)]));
  return (value) => {
    if (typeof value !== "object" || value === null) return value;
    const picked: Record<string, unknown> = {};
    // In the value's own order, since clients compare a game's state with their own as text.
    for (const name in value) {
      const pick = fields.get(name);
      if (pick) picked[name] = pick((value as Record<string, unknown>)[name]);
    }
    return picked;
  };
}
