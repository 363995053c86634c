import type { Command } from 'commander';

export function addStaffCommand(_program: Command): void {}
