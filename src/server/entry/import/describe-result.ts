import type { ImportOptions, ImportResult } from './job.ts';
import { describeFinding, type Report } from './report.ts';

const EXAMPLES = 5;

const rows = (count: number) => `${count} bad ${count === 1 ? 'row' : 'rows'}`;

/** Every error, and each kind of warning with its count and first rows. */
export function describeReport(report: Report, verbose = false): string[] {
  const warnings = [...report.warnings].flatMap(([topic, findings]) => {
    const shown = verbose ? findings : findings.slice(0, EXAMPLES);
    const described = shown.map(describeFinding);
    const lines = (shown.some(({ message }) => message) ? described : [described.join('; ')]).map(
      (line) => `  ${line}`,
    );
    if (shown.length < findings.length)
      lines.push(`  and ${findings.length - shown.length} more; --verbose lists them`);
    return [`Warning: ${topic} (${findings.length}).`, ...lines];
  });
  return [...report.notes, ...warnings, ...report.errors.map((error) => `Error: ${describeFinding(error)}`)];
}

export function describeOutcome(subject: string, { report, counts }: ImportResult, options: ImportOptions): string {
  if (!counts) {
    const advice = options.skipInvalid ? 'and no good one' : 'to mend, or to leave out with --skip-invalid';
    return `Nothing was imported: the file has ${rows(report.refusedRows)} ${advice}.`;
  }
  const parts = [`${counts.added} added`, `${counts.updated} updated`, `${counts.unchanged} unchanged`];
  if (counts.removed > 0) parts.push(`${counts.removed} ${subject === 'Stores' ? 'closed' : 'removed'}`);
  if (report.errors.length > 0) parts.push(`${rows(report.refusedRows)} skipped`);
  return `${subject}: ${parts.join(', ')}.${options.dryRun ? ' This was a dry run, and nothing was written.' : ''}`;
}
