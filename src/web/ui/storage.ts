/** A value that survives a reload. Setting it to null forgets it. */
export function stored<T>(
  name: string,
  initial: T,
  storage: Storage = localStorage,
): { key: string; get(): T; set(value: T | null): void } {
  const key = `tallyhouse ${name}`;
  return {
    key,
    get: () => (JSON.parse(storage.getItem(key) ?? "null") as T | null) ?? initial,
    set: (value) => (value === null ? storage.removeItem(key) : storage.setItem(key, JSON.stringify(value))),
  };
}
