import { useState, type ReactNode } from 'react';
import type { OfferRecord } from '../../../domain/generated/office-api.ts';
import { offerPatterns, type Pattern } from '../../../domain/office/deal-patterns.ts';
import { describeOffer } from '../../../domain/office/deal-sentences.ts';
import { Button } from '../../../ui/button.tsx';
import { EmptyState } from '../../../ui/page.tsx';
import { officeHref, useGoTo } from '../../runtime/address.ts';
import { useDealUses } from '../../runtime/deals.ts';
import { useRecords } from '../../runtime/records.ts';
import { Loaded, Screen } from '../../ui/layout.tsx';
import { TimedChanges } from '../../ui/timed-changes.tsx';
import { DealTable } from './deal-table.tsx';
import { freshId } from './fields.ts';
import { useNames } from './names.ts';
import { PatternDialog } from './pattern-dialog.tsx';
import { statesOf } from './rows.ts';

export function OffersScreen(): ReactNode {
  const [offers, names, uses, goTo] = [useRecords('offer'), useNames(), useDealUses(), useGoTo()];
  const [isAdding, setAdding] = useState(false);
  const describe = (offer: OfferRecord): string => describeOffer(offer, names.nameOf);
  const stateOf = statesOf(offers, uses.data?.offer);
  const rows = offers.all.map((offer) => ({
    ...stateOf(offer),
    title: offer.name,
    href: officeHref('offers', offer.id),
    sentence: describe(offer),
  }));

  function add({ title: name, terms }: Pattern<OfferRecord>): void {
    const id = freshId(name);
    offers.at(id).set({ id, name, ...terms });
    goTo(officeHref('offers', id));
  }
  const addButton = (
    <Button icon="plus" onClick={() => setAdding(true)}>
      New offer
    </Button>
  );
  const empty = (
    <EmptyState icon="tag" title="No offers yet">
      Start with a meal deal, a happy hour or two for one, and try it on a cart before any diner sees it.
    </EmptyState>
  );
  return (
    <Screen
      title="Offers"
      intro="Offers apply by themselves, and each diner gets the combination that saves most."
      actions={addButton}
    >
      <Loaded subject="offers" queries={[offers.query]}>
        <TimedChanges of={offers} />
        <DealTable noun="Offer" rows={rows} empty={empty} />
      </Loaded>
      {isAdding && (
        <PatternDialog
          title="New offer"
          patterns={offerPatterns(names.samples())}
          describe={describe}
          names={names}
          onPick={add}
          onClose={() => setAdding(false)}
        />
      )}
    </Screen>
  );
}
