import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

/** A mail server on loopback. Each code pushed to `refusals` is the answer to one message. */
export async function startSmtp() {
  const inbox: any[] = [];
  const refusals: number[] = [];
  const server = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onRcptTo({ address }, _session, done) {
      const responseCode = refusals.shift();
      done(responseCode ? Object.assign(new Error(`Not for ${address}`), { responseCode }) : undefined);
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
