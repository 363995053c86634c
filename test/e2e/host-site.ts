import { once } from 'node:events';
import { createServer } from 'node:http';

// A reset, and then the opinions of a theme.
const THEME = `html{font-size:62.5%}*{margin:0;padding:0;border:0;box-sizing:content-box;font:inherit}
body{font:italic 22px/2.4 serif;color:#060;letter-spacing:2px;text-align:center}
a{color:#f0f;text-transform:uppercase}h1,h2,h3{font-size:60px;color:red;margin:40px}p{margin:30px}
button{background:#00f;color:#ff0;padding:30px;border:4px dotted red}input,select{height:80px;border:6px solid #0f0}
ul li{list-style:square;margin-left:60px}img{width:100%;border:8px solid red}svg{fill:red}label{display:table}dialog{padding:80px}`;

export const container = (area, data = {}) =>
  `<div data-forecourt="${area}"${Object.entries(data)
    .map(([name, value]) => ` data-${name}="${value}"`)
    .join('')}></div>`;

/**
 * Somebody else's site, on an origin of its own and under a strict content policy. `pages` maps the first part of a
 * path to that page's markup. Set `shopUrl` once the shop runs.
 */
export async function startHostSite(pages: Record<string, string>) {
  const site = { url: '', shopUrl: '', close: () => void server.close().closeAllConnections() };
  const server = createServer((request, response) => {
    if (request.url === '/theme.css') return void response.setHeader('content-type', 'text/css').end(THEME);
    const markup = pages[request.url!.split(/[/?]/)[1]];
    const shop = site.shopUrl;
    // The sandbox gateway takes any free port of the shop's address.
    const gateway = 'http://127.0.0.1:*';
    response.writeHead(markup === undefined ? 404 : 200, {
      'content-type': 'text/html; charset=utf-8',
      'content-security-policy': `default-src 'none'; script-src ${shop} ${gateway}; style-src 'self' ${shop}; font-src ${shop}; img-src ${shop} data:; connect-src ${shop} ${gateway}; frame-src ${gateway}`,
    });
    response.end(
      '<!doctype html><html lang="en"><title>Host</title><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">' +
        `<link rel="stylesheet" href="/theme.css"><script src="${shop}/embed.js" async></script>${markup}<footer><p>The host's own words</p></footer></html>`,
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  site.url = `http://localhost:${(server.address() as any).port}`;
  return site;
}
