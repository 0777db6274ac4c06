export const DAY_MS = 86_400_000;

export const now = (): string => new Date().toISOString();

export const ago = (milliseconds: number): string => new Date(Date.now() - milliseconds).toISOString();
