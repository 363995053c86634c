// Draws a picture for each item of the demo menu into dist/client/demo.
import { mkdirSync, writeFileSync } from 'node:fs';
import { SCENES } from './demo-pictures/scenes.js';
import { CREDIT, svgOf } from './demo-pictures/staging.js';

const FOLDER = 'dist/client/demo';

mkdirSync(FOLDER, { recursive: true });
writeFileSync(`${FOLDER}/NOTICE.txt`, CREDIT);
for (const [id, scene] of Object.entries(SCENES)) writeFileSync(`${FOLDER}/${id}.svg`, svgOf(scene));
