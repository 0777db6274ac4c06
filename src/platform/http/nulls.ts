// Clients that are generated from openapi.yaml often send null for a field that was not set.

interface Schema {
  type?: string | string[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
}

const takesNull = ({ type }: Schema): boolean => type === undefined || [type].flat().includes("null");

/** Returns a function that deletes each optional field that is null, in place, unless null means something there. */
export function nullDropper({ properties = {}, required = [], items }: Schema): (value: unknown) => void {
  const dropInItem = items && nullDropper(items);
  const fields = Object.entries(properties).map(([name, schema]) => ({
    name,
    isUnset: !required.includes(name) && !takesNull(schema),
    dropInside: nullDropper(schema),
  }));
  return (value) => {
    if (typeof value !== "object" || value === null) return;
    if (Array.isArray(value)) return dropInItem && value.forEach(dropInItem);
    const record = value as Record<string, unknown>;
    for (const { name, isUnset, dropInside } of fields) {
      if (record[name] === null && isUnset) delete record[name];
      else dropInside(record[name]);
    }
  };
}
