/** A value that survives a reload. */
export function stored<T>(
  name: string,
  initial: T,
  storage: Storage = localStorage,
): { get(): T; set(value: T): void } {
  const key = `tallyhouse ${name}`;
  return {
    get: () => (JSON.parse(storage.getItem(key) ?? "null") as T | null) ?? initial,
    set: (value) => storage.setItem(key, JSON.stringify(value)),
  };
}
