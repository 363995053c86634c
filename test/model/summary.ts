import { appendFileSync } from 'node:fs';

/** Hands a line to the script that started the run, which prints it after the test runner's own output. */
export function summarize(line: string) {
  if (process.env.MODEL_SUMMARY_FILE) appendFileSync(process.env.MODEL_SUMMARY_FILE, `${line}\n`);
}
