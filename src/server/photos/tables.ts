export type PhotoTables = Record<never, never>;
