#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';

// React picks its build by this variable, and its development build renders several times slower.
process.env.NODE_ENV ??= 'production';
// With memory to spare, V8 lets garbage reach three times the live heap before it collects.
if (process.argv[2] === 'serve') setFlagsFromString('--heap-growing-percent=30');

const { main } = await import('../dist/server/main.js');
await main(process.argv);
