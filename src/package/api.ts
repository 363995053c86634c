// `forecourt/api`: the types of the three contracts. `paths` is the order API's, ready for openapi-fetch.
export type * from '../domain/generated/order-api.ts';
export type { paths as OrderPaths } from '../domain/generated/order-api.ts';
export type { paths as CampaignPaths, components as CampaignComponents } from '../domain/generated/campaign-api.ts';
export type { paths as StaffPaths, components as StaffComponents } from '../domain/generated/staff-api.ts';
