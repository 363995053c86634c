import { readFile } from 'node:fs/promises';
import openapiTS, { astToString } from 'openapi-typescript';
import { parse } from 'yaml';

/** The generated type files, as a map of path to text. */
export async function apiTypes() {
  const files = new Map();
  for (const name of ['order', 'campaign', 'staff']) {
    // The JSON round trip unshares YAML anchors.
    const contract = JSON.stringify(parse(await readFile(`openapi/${name}.yaml`, 'utf8')));
    const types = await openapiTS(JSON.parse(contract), { rootTypes: true, rootTypesNoSchemaPrefix: true });
    const banner = `// Generated from openapi/${name}.yaml by \`npm run generate\`.\n\n`;
    files.set(`src/domain/generated/${name}-api.ts`, banner + astToString(types));
  }
  return files;
}
