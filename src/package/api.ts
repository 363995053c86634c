// `forecourt/api`: the types of the contracts. `paths` is the order API's, ready for openapi-fetch.
export type * from '../domain/generated/order-api.ts';
export type { paths as OrderPaths } from '../domain/generated/order-api.ts';
export type { paths as CampaignPaths, components as CampaignComponents } from '../domain/generated/campaign-api.ts';
export type { paths as StaffPaths, components as StaffComponents } from '../domain/generated/staff-api.ts';
export type { paths as TillPaths, components as TillComponents } from '../domain/generated/till-api.ts';
export type { paths as OfficePaths, components as OfficeComponents } from '../domain/generated/office-api.ts';
