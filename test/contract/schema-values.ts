import fc from 'fast-check';

const AWKWARD_TEXTS = [
  '',
  ' ',
  '__proto__',
  'constructor',
  'toString',
  '123e4',
  '-1',
  '0',
  '%',
  '..',
  "'; --",
  '<b>',
  '\0',
  '\ud83d',
  '🍕',
  '2027-02-30',
  '9999-12-31',
  '0000-01-01',
  '25:61 PM',
  'x'.repeat(900),
];
const AWKWARD_NUMBERS = [0, -1, 0.005, 1e-7, 1e21, 2 ** 31, 2 ** 53, Number.MAX_VALUE];

export const resolveRef = (contract, node) =>
  node?.$ref
    ? resolveRef(
        contract,
        node.$ref
          .split('/')
          .slice(1)
          .reduce((inner, key) => inner[key], contract),
      )
    : node;

/**
 * Values for a JSON schema: most fit it, so that they reach the handler, and some are of any shape.
 * `known` lists values by field name that mean something to the shop under test.
 */
export function valuesOf(contract, node, known, name = '') {
  const schema = resolveRef(contract, node) ?? {};
  const inner = (child, childName = name) => valuesOf(contract, child, known, childName);

  function fitting() {
    if (schema.const !== undefined) return fc.constant(schema.const);
    if (schema.enum) return fc.constantFrom(...schema.enum);
    if (schema.oneOf ?? schema.anyOf) return fc.oneof(...(schema.oneOf ?? schema.anyOf).map((child) => inner(child)));
    if (schema.allOf)
      return fc.tuple(...schema.allOf.map((child) => inner(child))).map((parts) => Object.assign({}, ...parts));
    if (Array.isArray(schema.type)) return fc.oneof(...schema.type.map((type) => inner({ ...schema, type })));
    if (schema.type === 'array') return fc.array(inner(schema.items), { maxLength: 3 });
    if (schema.type === 'boolean') return fc.boolean();
    if (schema.type === 'null') return fc.constant(null);
    if (schema.type === 'string') return fc.oneof(fc.constantFrom(...AWKWARD_TEXTS), fc.string({ unit: 'grapheme' }));
    if (schema.type === 'integer' || schema.type === 'number') {
      const bounds = [schema.minimum, schema.maximum].filter((bound) => bound !== undefined);
      return fc.oneof(fc.integer({ min: 1, max: 5 }), fc.constantFrom(...AWKWARD_NUMBERS, ...bounds));
    }
    if (!schema.properties)
      return fc.dictionary(
        inner({ type: 'string' }, 'group'),
        inner(schema.additionalProperties ?? { type: 'string' }),
        { maxKeys: 2 },
      );
    const fields = Object.entries(schema.properties).map(([key, child]) => [key, inner(child, key)]);
    return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [] });
  }

  const meaningful =
    known[name] && schema.type !== 'array' ? [{ arbitrary: fc.constantFrom(...known[name]), weight: 90 }] : [];
  return fc.oneof(
    { arbitrary: fitting(), weight: 30 },
    { arbitrary: fc.jsonValue({ maxDepth: 2 }), weight: 1 },
    ...meaningful,
  );
}
