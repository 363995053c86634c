export interface StaffTables {
  staff_logins: { email: string; password_hash: string };
  staff_stores: { email: string; store_id: string };
  /** A digest of a login's email and a network that it has been used from. */
  staff_networks: { digest: string; expires_at: number };
  staff_sessions: { token_hash: string; email: string; expires_at: number };
}
