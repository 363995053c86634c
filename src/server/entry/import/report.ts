import { quoted } from './values/reader.ts';

/** A file that cannot be read at all. */
export class BadFile extends Error {
  override readonly name = 'BadFile';
}

/** A place in a file, such as `row 12` and `Zip`. */
export interface CellLocation {
  row?: string;
  column?: string;
}

export interface Finding extends CellLocation {
  message: string;
}

export function describeFinding({ row, column, message }: Finding): string {
  const location = [row, column && `column ${quoted(column)}`].filter(Boolean).join(', ');
  return [location, message].filter(Boolean).join(': ');
}

/** What an import found wrong or had to assume. */
export class Report {
  readonly errors: Finding[] = [];
  /** By topic, so that a fault shared by thousands of rows is told once. */
  readonly warnings = new Map<string, Finding[]>();
  readonly notes = new Set<string>();

  refuse(location: CellLocation, message: string): void {
    this.errors.push({ row: location.row, column: location.column, message });
  }

  warn(topic: string, location: CellLocation, message = ''): void {
    const findings = this.warnings.get(topic) ?? [];
    findings.push({ row: location.row, column: location.column, message });
    this.warnings.set(topic, findings);
  }

  note(message: string): void {
    this.notes.add(message);
  }

  get refusedRows(): number {
    return new Set(this.errors.map(({ row }) => row)).size;
  }
}
