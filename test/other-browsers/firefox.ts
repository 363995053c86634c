import puppeteer from 'puppeteer-core';
import { findFirefox } from '../support/other-browsers.js';
import type { Driver, Launch } from './driver.ts';

export async function launchFirefox({ home, proxyPort }: Launch): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    timeout: 120_000,
    env: { PATH: process.env.PATH, HOME: home },
    extraPrefsFirefox: {
      'network.proxy.type': 1,
      'network.proxy.http': '127.0.0.1',
      'network.proxy.http_port': proxyPort,
      'network.proxy.ssl': '127.0.0.1',
      'network.proxy.ssl_port': proxyPort,
      'network.proxy.allow_hijacking_localhost': true,
      'network.proxy.no_proxies_on': '127.0.0.1',
      'network.proxy.failover_direct': false,
      'network.proxy.allow_bypass': false,
      'network.dns.disabled': true,
    },
  });
  const page = await browser.newPage();
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));

  return {
    visit: (url) => page.goto(url, { timeout: 0 }),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    resize: (width, height) => page.setViewport({ width, height }),
    screenshot: () => page.screenshot(),
    errors,
    close: () => browser.close(),
  };
}
