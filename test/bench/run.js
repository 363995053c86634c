// Measures the sections named, or all of them, and prints one table. --quick is a rehearsal, too short to quote.
import { cpus, loadavg, totalmem } from 'node:os';
import { ensureBuild, giveUp } from '../../scripts/set-up.js';
import { neighbourSections } from './neighbours.js';

const quick = process.argv.includes('--quick');
/** `--stores=200` sizes the chain of `books`, which has a thousand orders for each store. */
const stores = Number(/--stores=(\d+)/.exec(process.argv.join(' '))?.[1]) || undefined;
/** `--page=menu` has Lighthouse score that page alone. */
const page = /--page=(\S+)/.exec(process.argv.join(' '))?.[1];

/** `--orders=20000` sizes the past of `upgrade`, and `--to-the-end` waits until all of it is in reports and search. */
const orders = Number(/--orders=(\d+)/.exec(process.argv.join(' '))?.[1]) || undefined;
const upgrade = { quick, orders, toTheEnd: process.argv.includes('--to-the-end') };

const SECTIONS = {
  orders: async () => (await import('./server/against-peer.js')).sqliteRows({ quick }),
  gzip: async () => (await import('./server/against-peer.js')).gzipRows({ quick }),
  postgres: async () => (await import('./server/against-peer.js')).postgresRows({ quick }),
  size: async () => (await import('./server/ten-times.js')).sizeRows({ quick }),
  trackers: async () => (await import('./server/trackers.js')).trackerRows({ quick }),
  offers: async () => (await import('./offers.js')).offerRows({ quick }),
  'till:sqlite': async () => (await import('./server/till.js')).tillRows({ quick }),
  'till:postgres': async () => (await import('./server/till.js')).tillRows({ quick, onPostgres: true }),
  members: async () => (await import('./members.js')).memberRows({ quick }),
  office: async () => (await import('./office.js')).officeRows({ quick }),
  'books:sqlite': async () => (await import('./books.js')).bookRows({ quick, stores }),
  'books:postgres': async () => (await import('./books.js')).bookRows({ quick, stores, onPostgres: true }),
  'upgrade:sqlite': async () => (await import('./upgrade.js')).upgradeRows(upgrade),
  'upgrade:postgres': async () => (await import('./upgrade.js')).upgradeRows({ ...upgrade, onPostgres: true }),
  ...neighbourSections({ quick }),
  browser: async () => (await import('./browser.js')).browserRows(),
  'browser:lighthouse': async () => (await import('./browser/lighthouse.js')).lighthouseRows({ quick, page }),
  'browser:audits': async () => (await import('./browser/lighthouse.js')).checklistRows(),
  'waits:visits': async () => (await import('./browser/visits.js')).visitRows({ quick }),
  'waits:journey': async () => (await import('./browser/journey.js')).journeyRows({ quick }),
};

function tableOf(rows) {
  const verdict = (met) => (met === undefined ? '' : met ? 'met' : 'MISSED');
  const lines = [
    ['Measure', 'Result', 'Target', ''],
    ...rows.map(({ measure, result, target = '', met }) => [measure, result, target, verdict(met)].map(String)),
  ];
  const widths = lines[0].map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  lines.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  return lines.map((line) => `| ${line.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`).join('\n');
}

/** A name such as `neighbours` stands for all its parts, such as `neighbours:logins`. */
const sectionsOf = (name) => Object.keys(SECTIONS).filter((key) => key === name || key.startsWith(`${name}:`));

const named = process.argv
  .slice(2)
  .filter((argument) => !/^--(quick|to-the-end|(stores|orders)=\d+|page=\S+)$/.test(argument));
const unknown = named.find((name) => sectionsOf(name).length === 0);
if (unknown) giveUp(`There is no section named ${unknown}. Choose from: ${Object.keys(SECTIONS).join(', ')}.`);

const machine = `${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB`;
const conditions = `${machine}, Node ${process.versions.node}, load ${loadavg()[0].toFixed(1)} at the start`;
await ensureBuild();

const rows = [];
for (const name of named.length > 0 ? named.flatMap(sectionsOf) : Object.keys(SECTIONS)) {
  console.error(`== ${name}`);
  try {
    rows.push(...(await SECTIONS[name]()));
  } catch (error) {
    console.error(error);
    rows.push({ measure: name, result: 'failed: see above', met: false });
  }
}
console.log(`\n${conditions}${quick ? ' (a rehearsal)' : ''}\n\n${tableOf(rows)}`);
if (rows.some(({ met }) => met === false)) process.exitCode = 1;
