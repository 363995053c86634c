import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const LOGO =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 30"><rect width="90" height="30" fill="#146"/></svg>';

/** A chain file, with a logo.svg beside it. Text is written as it is. */
export function writeChainFile(content) {
  const folder = mkdtempSync(join(tmpdir(), 'forecourt-chain-'));
  writeFileSync(join(folder, 'logo.svg'), LOGO);
  writeFileSync(join(folder, 'chain.json'), typeof content === 'string' ? content : JSON.stringify(content));
  return { path: join(folder, 'chain.json'), remove: () => rmSync(folder, { recursive: true }) };
}
