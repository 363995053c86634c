export interface StaffTables {
  staff_logins: { email: string; password_hash: string };
  staff_stores: { email: string; store_id: string };
  staff_sessions: { token_hash: string; email: string; expires_at: number };
}
