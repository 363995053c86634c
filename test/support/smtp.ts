import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

const refusal = (responseCode, message) => Object.assign(new Error(message), { responseCode });

/**
 * A mail server on loopback, without TLS. Each code pushed to `refusals` is the answer to one recipient. Given an
 * `account`, it takes mail only after a login with it and only from its `sender`; a test may change both meanwhile.
 * A message to a recipient that starts with `stuck` is not answered until `unstick`.
 */
export async function startSmtp(account?: { user: string; password: string; sender: string }) {
  const inbox: any[] = [];
  const refusals: number[] = [];
  const passwordsSeen: string[] = [];
  const stuck: (() => void)[] = [];
  const server = new SMTPServer({
    disabledCommands: account ? ['STARTTLS'] : ['AUTH', 'STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth({ username, password }, _session, done) {
      passwordsSeen.push(password);
      if (username === account?.user && password === account?.password) done(null, { user: username });
      else done(refusal(535, 'Authentication failed'));
    },
    onMailFrom({ address }, _session, done) {
      done(account && address !== account.sender ? refusal(553, 'Not your address') : undefined);
    },
    onRcptTo({ address }, _session, done) {
      if (address.startsWith('stuck')) return void stuck.push(done);
      const responseCode = refusals.shift();
      done(responseCode ? refusal(responseCode, `Not for ${address}`) : undefined);
    },
    onData(stream, { envelope }, done) {
      simpleParser(stream).then((mail) => {
        inbox.push({ ...mail, recipients: envelope.rcptTo.map(({ address }) => address) });
        done();
      }, done);
    },
  });
  const listen = async (port) => void (await once(server.listen(port, '127.0.0.1'), 'listening'));
  await listen(0);
  const { port } = server.server.address();
  return {
    url: `smtp://127.0.0.1:${port}`,
    inbox,
    refusals,
    passwordsSeen,
    stuck,
    unstick: () => stuck.splice(0).forEach((answer) => answer()),
    mailTo: (address) => inbox.filter(({ recipients }) => recipients.includes(address)),
    /** Runs the task while the port refuses connections. */
    async whileDown(task) {
      await new Promise((resolve) => server.server.close(resolve));
      await task();
      await listen(port);
    },
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}
