// Finds or installs the programs that the tests drive.
import { findChromium } from '../test/support/chromium.js';
import { findPostgres } from '../test/support/postgres.js';
import { giveUp, succeeds } from './set-up.js';

function installFromDebian(...packages) {
  const apt = [
    ...(process.getuid?.() === 0 ? [] : ['sudo', '-n']),
    'env',
    'DEBIAN_FRONTEND=noninteractive',
    'apt-get',
    '-qq',
  ];
  console.log(`Installing ${packages.join(', ')}.`);
  // One unreachable package list fails the update, and need not fail the install.
  succeeds(...apt, 'update');
  succeeds(...apt, 'install', '-y', '--no-install-recommends', ...packages);
}

export function ensureChromium() {
  if (!findChromium()) installFromDebian('chromium', 'fonts-liberation');
  if (!findChromium()) succeeds('npx', 'playwright', 'install', 'chromium');
  if (!findChromium())
    giveUp(
      'No browser was found or could be installed. Install Chromium or Chrome, and put it on PATH or in CHROMIUM_PATH.',
    );
}

export function ensurePostgres() {
  if (!findPostgres()) installFromDebian('postgresql');
  if (!findPostgres())
    giveUp(
      'PostgreSQL was not found and could not be installed. Install version 15 or later, and put its initdb and pg_ctl on PATH.',
    );
}
