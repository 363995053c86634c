export interface PaymentSettings {
  /** Without one, diners pay in person. `url` is the origin of its card frames. */
  gateway?: { url: string; testMode: boolean };
  wallet?: { merchantId: string; merchantName?: string };
  /** How long after a call's start the gateway's silence is taken to mean that nothing happened. */
  outcomeTimeoutMs: number;
}
