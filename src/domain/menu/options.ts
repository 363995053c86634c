import type { MenuItem, MenuOption, OptionGroup, PizzaGroup } from '../generated/order-api.ts';
import { toCents } from '../pricing/money.ts';
import { named } from './named.ts';

export type Side = 'left' | 'right' | 'whole';

export function defaultSize(item: MenuItem): string {
  return (item.prices.find((price) => price.is_default) ?? item.prices[0])?.name ?? '';
}

export function findGroup(item: MenuItem, name: string): OptionGroup | undefined {
  return named(item.option_groups, name)[0];
}

/** The half/half set that a group belongs to, as its whole, left or right. */
export function pizzaOf(item: MenuItem, groupName: string): PizzaGroup | undefined {
  return item.pizza_groups.find((pizza) =>
    [pizza.whole_group_name, pizza.left_group_name, pizza.right_group_name].includes(groupName),
  );
}

export function groupOfSide(pizza: PizzaGroup, side: Side): string {
  return pizza[`${side}_group_name`];
}

export function sideOfGroup(item: MenuItem, groupName: string): Side | undefined {
  const pizza = pizzaOf(item, groupName);
  if (!pizza) return undefined;
  if (groupName === pizza.whole_group_name) return 'whole';
  return groupName === pizza.left_group_name ? 'left' : 'right';
}

/** The groups that a diner sees. A pizza's halves are reached through its whole group. */
export function shownGroups(item: MenuItem): OptionGroup[] {
  return item.option_groups.filter((group) => (sideOfGroup(item, group.name) ?? 'whole') === 'whole');
}

export function comesWith(option: MenuOption, size: string): boolean {
  return !option.size || option.size === size;
}

export function offeredOptions(group: OptionGroup, size: string): MenuOption[] {
  return group.options.filter((option) => comesWith(option, size));
}

export function findOption(item: MenuItem, groupName: string, name: string, size: string): MenuOption | undefined {
  const group = findGroup(item, groupName);
  return group && named(group.options, name).find((option) => comesWith(option, size));
}

/** Where a topping can go; nowhere if its group is not a pizza's. */
export function offeredSides(item: MenuItem, groupName: string, name: string, size: string): Side[] {
  const pizza = pizzaOf(item, groupName);
  if (!pizza) return [];
  return (['left', 'whole', 'right'] as const).filter((side) => findOption(item, groupOfSide(pizza, side), name, size));
}

export function optionCents(option: MenuOption, size: string): number {
  const forSize = option.prices && Object.hasOwn(option.prices, size) ? option.prices[size] : undefined;
  return toCents(forSize ?? option.price);
}
