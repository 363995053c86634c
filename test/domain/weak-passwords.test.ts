import { expect, test } from 'vitest';
import { passwordWeakness } from '../../src/domain/accounts/weak-passwords.ts';

const NAMES = ['cook@example.com', 'Juniper Main Street'];

test.each([
  'password',
  'x7#Lq',
  'Password1234!',
  'aaaaaaaaaaaaaa',
  'qwertyuiop123456',
  'JuniperMain2027',
  'hahahahahahaha',
])('%s is weak', (password) => expect(passwordWeakness(password, NAMES)).toBeDefined());

test.each(['marble otter sings', 'k3Vq-9zLp-w2Xe', 'жёлтый чайник поёт'])('%s is not', (password) =>
  expect(passwordWeakness(password, NAMES)).toBeUndefined(),
);
