// npm also runs this for each `npx forecourt` in a checkout, where a new build would pull files from a running server.
import { ensureBuild } from './set-up.js';

await ensureBuild();
