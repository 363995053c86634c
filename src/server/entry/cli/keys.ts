import { Option, type Command } from 'commander';
import { keyNameProblem } from '../../../domain/office/logins.ts';
import { listTills } from '../../modules/tills/keys.ts';
import { addKey, removeKey } from '../../workflows/manage-keys.ts';
import { namedStores } from './store-flags.ts';
import { addValue, BadInput, dataOption, withShopData } from './with-shop-data.ts';

interface KeyFlags {
  data: string;
  store?: string[];
  pos?: boolean;
  format?: 'text' | 'json';
}

const describeStores = (storeIds: string[] | undefined): string => storeIds?.join(', ') ?? 'every store';

const describeRight = (isPointOfSale: boolean | undefined): string => (isPointOfSale ? ', as a point of sale' : '');

async function add(typed: string, flags: KeyFlags): Promise<void> {
  const name = typed.trim();
  const problem = keyNameProblem(name);
  if (problem) throw new BadInput(problem);
  const storeIds = flags.store && [...new Set(flags.store)];
  await withShopData(flags, async (services) => {
    if (storeIds) await namedStores(services, storeIds);
    const key = await addKey(services, { name, storeIds, isPointOfSale: flags.pos });
    if (!key) throw new BadInput(`There is already a key named "${name}". Remove it first, or choose another name.`);
    console.log(
      `The key "${name}" opens ${describeStores(storeIds)}${describeRight(flags.pos)}. It is shown only this once:\n${key}`,
    );
  });
}

async function list(flags: KeyFlags): Promise<void> {
  const tills = await withShopData(flags, ({ db }) => listTills(db));
  const rows = tills.map(({ name, storeIds, isPointOfSale, createdAt }) => ({
    name,
    stores: storeIds,
    pos: isPointOfSale || undefined,
    added: new Date(createdAt).toISOString(),
  }));
  if (flags.format === 'json') return console.log(JSON.stringify(rows, null, 2));
  const lines = rows.map(
    ({ name, stores, pos, added }) =>
      `${name}: ${describeStores(stores)}${describeRight(pos)} (added ${added.slice(0, 10)})`,
  );
  console.log(lines.join('\n') || 'There are no keys.');
}

async function remove(name: string, flags: KeyFlags): Promise<void> {
  const wasThere = await withShopData(flags, (services) => removeKey(services, name.trim()));
  if (!wasThere) throw new BadInput(`There is no key named "${name}".`);
  console.log(`The key "${name}" has been withdrawn.`);
}

export function addKeysCommand(program: Command): void {
  const keys = program.command('keys').description('manage the keys of tills and points of sale');
  const subcommand = (usage: string, description: string): Command =>
    keys.command(usage).description(description).addOption(dataOption());
  subcommand('add <name>', 'make a key, and print it on the last line')
    .option('--store <id>', 'a store that it opens (repeatable); without any, all', addValue)
    .option('--pos', 'a point of sale: it may also move orders, and set stock and sold-out marks')
    .action(add);
  subcommand('list', 'list the keys, without their secrets')
    .addOption(new Option('--format <format>', 'JSON is an array').choices(['text', 'json']).default('text'))
    .action(list);
  subcommand('remove <name>', 'withdraw a key at once').action(remove);
}
