// The outside services, on loopback.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import { SMTPServer } from 'smtp-server';

let sources;

async function loadSources() {
  const { runnerImport } = await import('vite');
  const load = async (path) => (await runnerImport(path, { configFile: false })).module;
  return {
    ...(await load('./src/server/adapters/spreedly/sandbox/start-sandbox.ts')),
    ...(await load('./test/support/cards.ts')),
  };
}

/** The sandbox gateway under a host name, which the server has to look up for each new connection. */
export async function startGateway({ onEnd }) {
  const { startSandbox, gatewayEnv, CARDS } = await (sources ??= loadSources());
  const sandbox = await startSandbox({});
  onEnd(sandbox.close);
  const delays = new Map();
  sandbox.intercept(({ stage, cardToken }) =>
    stage === 'before' && delays.get(cardToken) ? pause(delays.get(cardToken)) : undefined,
  );
  return {
    env: { ...gatewayEnv(sandbox), SPREEDLY_URL: sandbox.url.replace('127.0.0.1', 'localhost') },
    /** A good card's token. Its bank takes that long to answer. */
    newCard(delayMs = 0) {
      const { token } = sandbox.ledger.addCard(CARDS.approved);
      delays.set(token, delayMs);
      return token;
    },
  };
}

/** Notes when each diner's message was taken. Once `hangsEvery` is set, one message in so many is never answered. */
function newInbox() {
  let offered = 0;
  const inbox = { takenAt: new Map(), hung: new Set(), hangsEvery: Infinity };
  inbox.offer = (email, accept) => {
    if (++offered % inbox.hangsEvery === 0) return void inbox.hung.add(email);
    inbox.takenAt.set(email, performance.now());
    accept();
  };
  return inbox;
}

export async function startWebhookReceiver() {
  const inbox = newInbox();
  const server = createServer(async (request, response) => {
    const { order } = await json(request);
    inbox.offer(order.customer.email, () => response.end());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const env = {
    WEBHOOK_URL: `http://127.0.0.1:${server.address().port}/`,
    WEBHOOK_SECRET: 'a secret for the benchmark',
  };
  return { env, inbox, close: () => server.close().closeAllConnections() };
}

/** While `login.isRefused`, it answers 535. */
export async function startMailServer() {
  const inbox = newInbox();
  const login = { isRefused: false, refusals: 0 };
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth({ username }, _session, done) {
      if (!login.isRefused) return done(null, { user: username });
      login.refusals++;
      done(Object.assign(new Error('Authentication failed'), { responseCode: 535 }));
    },
    onData(stream, { envelope }, done) {
      stream.resume().once('end', () => inbox.offer(envelope.rcptTo[0].address, done));
    },
  });
  // The shop hangs up on a message that is never answered.
  server.on('error', () => undefined);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const env = { SMTP_URL: `smtp://shop:secret@127.0.0.1:${server.server.address().port}` };
  return { env, inbox, login, close: () => new Promise((resolve) => server.close(resolve)) };
}
