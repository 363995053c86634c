import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from '@playwright/test';
import { freePort } from '../support/free-port.js';
import type { Driver, Launch } from './driver.ts';

/** Runs in the page, since this browser shows its console to nobody. Answers the errors since it last ran there. */
function collectErrors() {
  const scope: any = globalThis;
  if (!scope.heardErrors) {
    const hear = (...parts) => scope.heardErrors.push(parts.join(' '));
    scope.heardErrors = [];
    console.error = hear;
    addEventListener('error', ({ message }) => hear(message));
    addEventListener('unhandledrejection', ({ reason }) => hear(reason));
  }
  return scope.heardErrors.splice(0);
}

/** WebKitGTK's own small browser on a virtual screen, through the W3C WebDriver protocol. */
export async function launchWebKit({ home, proxyPort }: Launch): Promise<Driver> {
  const port = await freePort();
  const screen = ['--auto-servernum', '--server-args=-screen 0 1400x1100x24'];
  const command = [...screen, 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`];
  // In a process group of their own, so that the screen, the driver and the browser end together.
  const group = spawn('xvfb-run', command, {
    detached: true,
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: 'C.UTF-8' },
  });
  const ended = once(group, 'exit');
  const end = () => group.exitCode ?? process.kill(-group.pid!);
  process.once('exit', end);

  let output = '';
  const errors: string[] = [];
  for (const stream of [group.stdout, group.stderr]) stream.on('data', (text) => (output += text));

  async function call(path, body?, patience = 60_000) {
    const request = {
      method: body ? 'POST' : 'GET',
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(patience),
    };
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`WebKit refused ${path}: ${value.error}. ${value.message}`);
    return value;
  }

  const proxy = `127.0.0.1:${proxyPort}`;
  const alwaysMatch = {
    proxy: { proxyType: 'manual', httpProxy: proxy, sslProxy: proxy, noProxy: ['127.0.0.1'] },
    'webkitgtk:browserOptions': { args: ['--automation'] },
  };
  const { sessionId } = await expect(() => call('/status'))
    .toPass({ timeout: 60_000 })
    .then(() => call('/session', { capabilities: { alwaysMatch } }))
    .catch((cause) => Promise.reject(new Error(`WebKit did not start.\n${output}`, { cause })));
  const send = (path, body?, patience?) => call(`/session/${sessionId}${path}`, body, patience);
  const act = (type, actions) => send('/actions', { actions: [{ id: type, type, actions }] });

  return {
    visit: (url) => send('/url', { url }),
    async evaluate(expression) {
      // A script that is sent as its page is left may get no answer, and the caller will try again.
      const script = `return Promise.all([${expression}, (${collectErrors})()])`;
      const [value, heard] = await send('/execute/sync', { script, args: [] }, 15_000);
      errors.push(...heard);
      return value;
    },
    click: (x, y) =>
      act('pointer', [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    type: (text) =>
      act(
        'key',
        [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
      ),
    resize: (width, height) => send('/window/rect', { width, height }),
    screenshot: async () => Buffer.from(await send('/screenshot'), 'base64'),
    errors,
    async close() {
      process.off('exit', end);
      end();
      await ended;
    },
  };
}
