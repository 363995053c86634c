// Finds or installs the programs that the tests drive.
import { findTestChromium } from '../test/support/chromium.js';
import { findNginx, UNPACKED_NGINX } from '../test/support/nginx.js';
import { findFirefox, hasWebKit } from '../test/support/other-browsers.js';
import { findPostgres } from '../test/support/postgres.js';
import { giveUp, succeeds } from './set-up.js';

const apt = `${process.getuid?.() === 0 ? '' : 'sudo -n '}env DEBIAN_FRONTEND=noninteractive apt-get -qq`;

async function installFromDebian(packages) {
  console.log(`Installing ${packages}.`);
  // One unreachable package list fails the update, and need not fail the install.
  await succeeds(`${apt} update; ${apt} install -y --no-install-recommends ${packages} > /dev/null`);
}

export async function ensureChromium() {
  if (!process.env.CHROMIUM_PATH && !findTestChromium()?.endsWith('shell')) {
    await installFromDebian('chromium-headless-shell fonts-liberation');
  }
  if (!findTestChromium()) await succeeds('npx playwright install chromium');
  if (!findTestChromium())
    giveUp(
      'No browser was found or could be installed. Install Chromium or Chrome, and put it on PATH or in CHROMIUM_PATH.',
    );
}

export async function ensureOtherBrowsers() {
  if (!hasWebKit()) await installFromDebian('webkit2gtk-driver xvfb libegl1 libgl1-mesa-dri fonts-liberation');
  if (!hasWebKit())
    giveUp(
      "WebKit was not found and could not be installed. Put WebKitGTK's WebKitWebDriver and Xvfb on PATH, or name the other checks.",
    );
  if (!findFirefox()) await installFromDebian('firefox-esr fonts-liberation');
  if (!findFirefox())
    giveUp('Firefox was not found and could not be installed. Install it, and put it on PATH or in FIREFOX_PATH.');
}

export async function ensurePostgres() {
  if (!findPostgres()) await installFromDebian('postgresql');
  if (!findPostgres())
    giveUp(
      'PostgreSQL was not found and could not be installed. Install version 15 or later, and put its initdb and pg_ctl on PATH.',
    );
}

/** Debian's package is only unpacked, since installing it would start a web server on port 80. */
export async function ensureNginx() {
  if (!findNginx()) {
    console.log('Unpacking nginx.');
    const unpack = 'rm -f *.deb && apt-get -qq download nginx && dpkg-deb --extract nginx_*.deb .';
    await succeeds(`${apt} update; mkdir -p ${UNPACKED_NGINX} && cd ${UNPACKED_NGINX} && ${unpack}`);
  }
  if (!findNginx()) giveUp('nginx was not found and could not be unpacked. Install 1.22 or later, and put it on PATH.');
}
