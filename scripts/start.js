// Installs and builds what is missing, then serves the demo chain. Arguments go to `forecourt serve`.
import { ensureRunnable } from './set-up.js';

await ensureRunnable();
process.argv.splice(2, 0, 'serve', '--demo');
await import('../bin/forecourt.js');
