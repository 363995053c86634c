#!/usr/bin/env node
// React picks its build by this variable, and its development build renders several times slower.
process.env.NODE_ENV ??= 'production';

const { main } = await import('../dist/server/main.js');
await main(process.argv);
