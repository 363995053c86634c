export type FulfilmentTables = Record<never, never>;
