// Times the built command on 10,000 stores spread over the whole country: node test/bench/import-stores.js
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import zipcodes from 'zipcodes';

const STORES = 10_000;
const ROUNDS = 3;

const places = Object.values(zipcodes.codes).filter(
  ({ country, latitude, longitude }) => country === 'US' && latitude > 25 && latitude < 49 && longitude < -67,
);

/** No row has an id or a time zone, and every third has no coordinates. */
function row(index) {
  const { city, state, zip, latitude, longitude } = places[Math.floor((index * places.length) / STORES)];
  const point = index % 3 === 0 ? ['', ''] : [latitude, longitude];
  const hours = Array(7).fill(`${4 + (index % 3)}:30 AM - ${8 + (index % 4)}:00 PM`);
  return [`${index + 1} MAIN ST`, city, state, Number(zip), '(617) 555-0100', ...point, ...hours, 'True'].join();
}

const folder = mkdtempSync(join(tmpdir(), 'forecourt-bench-'));
const file = join(folder, 'stores.csv');
const header = 'address,city,state,zip,phone,lat,lng,mon,tue,wed,thu,fri,sat,sun,atm';
writeFileSync(file, [header, ...Array.from({ length: STORES }, (_, index) => row(index))].join('\n'));
try {
  for (let round = 0; round < ROUNDS; round++) {
    const start = performance.now();
    const args = [
      'bin/forecourt.js',
      'import',
      'stores',
      file,
      '--skip-invalid',
      '--data',
      join(folder, `data-${round}`),
    ];
    const summary = execFileSync(process.execPath, args, { env: {}, encoding: 'utf8', stdio: 'pipe' });
    console.log(`${((performance.now() - start) / 1000).toFixed(1)} s  ${summary.trim()}`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
