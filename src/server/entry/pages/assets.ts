import { readFileSync } from 'node:fs';
import { packageFile } from '../../infra/package-files.ts';

/** The browser's files, as the pages refer to them. */
export interface Assets {
  scripts: string[];
  /** In the sandbox, an inline script that listens to the page's charts for the viewer. */
  viewerScript?: string;
  /** The whole style sheet, for host pages. */
  styleUrl?: string;
  /** What one of our own pages inlines: the part of the sheet that its area can come to need. */
  styles(area: string): string;
  /** The styles of the menu, the checkout and the status together. */
  orderingStyleUrl?: string;
  fontUrl?: string;
  /** The development server injects styles, and finds its way back after a restart from a worker. */
  hotReloading?: boolean;
  /** The chunks that those source files need, so that none waits for another. */
  preloads(sources: string[]): string[];
}

type Manifest = Record<string, { file: string; imports?: string[] } | undefined>;

const ENTRY = 'src/islands/boot.ts';

export function builtAssets(): Assets {
  const read = (path: string) => readFileSync(packageFile('dist/client', path), 'utf8');
  const manifest = JSON.parse(read('.vite/manifest.json')) as Manifest;
  const files = Object.values(manifest).map((chunk) => `/${chunk?.file}`);
  const styleUrl = `/${manifest['style.css']?.file}`;

  function collect(source: string, found: Set<string>) {
    const chunk = manifest[source];
    if (!chunk || found.has(`/${chunk.file}`)) return;
    found.add(`/${chunk.file}`);
    for (const imported of chunk.imports ?? []) collect(imported, found);
  }

  return {
    scripts: [`/${manifest[ENTRY]?.file}`],
    styleUrl: styleUrl.replace(/\.css$/, '.host.css'),
    styles: (area) => read(`page-styles/${area}.css`),
    orderingStyleUrl: `/${manifest['ordering.css']?.file}`,
    fontUrl: files.find((file) => /-core-.*\.woff2$/.test(file)),
    preloads(sources) {
      const found = new Set<string>();
      for (const source of [ENTRY, ...sources]) collect(source, found);
      return [...found];
    },
  };
}
