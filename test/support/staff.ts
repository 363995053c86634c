import { addStaff } from '../../src/server/workflows/manage-staff.ts';

export const STAFF_PASSWORD = 'counter-secret';

/** Signs an existing login in. Its calls go below one store: `staff.get('/board')`. */
export async function signInStaff(shop, { email, store, password = STAFF_PASSWORD }) {
  const reply = await shop.post('/api/staff/v1/session', { email, password });
  if (reply.status !== 200) throw new Error(`${email} could not sign in: ${JSON.stringify(reply.body)}`);
  return staffClient(shop, store, { cookie: reply.headers.get('set-cookie').split(';')[0] });
}

export function staffClient(shop, store, headers) {
  const base = `/api/staff/v1/stores/${store}`;
  const call = (method, path, body?) => shop.call(method, base + path, body, { headers });
  const step = (orderId, name, more = {}) => call('POST', `/orders/${orderId}/steps`, { step: name, ...more });
  return {
    headers,
    call,
    eventsUrl: `${shop.url}${base}/events`,
    get: (path) => call('GET', path),
    post: (path, body) => call('POST', path, body),
    step,
    /** Takes steps that all have to succeed, and answers the ticket. */
    async advance(orderId, ...names) {
      let reply;
      for (const name of names) {
        reply = await step(orderId, name);
        if (reply.status !== 200) throw new Error(`"${name}" was refused: ${JSON.stringify(reply.body)}`);
      }
      return reply.body;
    },
    ticket: async (orderId) => (await call('GET', '/board')).body.tickets.find(({ order }) => order.id === orderId),
  };
}

/** Adds a login to a shop that runs in this process, and signs it in. */
export async function hireStaff(shop, store = 'main', email = `${store}@example.com`) {
  await addStaff(shop.services, email, STAFF_PASSWORD, [store]);
  return signInStaff(shop, { email, store });
}
