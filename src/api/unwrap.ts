import { noReply, Refusal, UNEXPECTED_MESSAGE, type RefusalDetails } from '../domain/refusal.ts';

interface Reply<Body> {
  data?: Body;
  error?: unknown;
  response: Response;
}

type Failure = RefusalDetails & { error?: unknown; display_message?: string; data?: { error?: unknown } };

function refusalOf(status: number, body: unknown, fallback: string): Refusal {
  const { error, display_message, data, ...details }: Failure = typeof body === 'object' && body ? body : {};
  const code = [error, data?.error].find((value) => typeof value === 'string');
  // A back end that sends no code puts its sentence in `error`.
  const sentence = code?.includes(' ') ? code : undefined;
  const reason = code === 'unexpected' ? undefined : (display_message ?? details.errorMessage ?? sentence);
  return new Refusal(status, code ?? 'unexpected', reason ?? fallback, details);
}

/** The body of a call whose success may itself hold an `error`, such as the verdict on an address. */
export async function unwrapVerdict<Body>(call: Promise<Reply<Body>>, fallback = UNEXPECTED_MESSAGE): Promise<Body> {
  const { data, error, response } = await call.catch((cause: unknown) => {
    throw cause instanceof Refusal ? cause : noReply();
  });
  if (!response.ok || data === undefined) throw refusalOf(response.status, error, fallback);
  return data;
}

/**
 * The body of a call, or a `Refusal`: the client itself throws neither on a 404 nor on a 200 with an `error`.
 * `fallback` is what the diner reads where the server names no reason.
 */
export async function unwrap<Body>(call: Promise<Reply<Body>>, fallback = UNEXPECTED_MESSAGE): Promise<Body> {
  const body = await unwrapVerdict(call, fallback);
  const { error, data, state, valid } = (body ?? {}) as Failure & { state?: unknown; valid?: unknown };
  const isVerdict = state !== undefined || valid !== undefined;
  if (!isVerdict && (error || data?.error)) throw refusalOf(400, body, fallback);
  return body;
}
