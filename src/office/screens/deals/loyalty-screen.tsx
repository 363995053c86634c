import { useState, type ReactNode } from 'react';
import type { Cursor } from '../../../domain/changes/cursor.ts';
import type { Named, Period, ProgrammeRecord } from '../../../domain/generated/office-api.ts';
import { bonusPatterns, clubPatterns, rewardPatterns, type Pattern } from '../../../domain/office/deal-patterns.ts';
import { describeBonus, describeClub, describeReward, type NameOf } from '../../../domain/office/deal-sentences.ts';
import { Button } from '../../../ui/button.tsx';
import { FieldError } from '../../../ui/field-frame.tsx';
import { EmptyState } from '../../../ui/page.tsx';
import { officeHref } from '../../runtime/address.ts';
import { useRecords } from '../../runtime/records.ts';
import { site } from '../../runtime/site.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { Loaded, Note, Panel, Screen, Split } from '../../ui/layout.tsx';
import { TimedChanges } from '../../ui/timed-changes.tsx';
import { countsOf, dealColumns, type DealRow } from './deal-table.tsx';
import { PROGRAMME, useAddEntry, type ListName } from './entries.ts';
import { useNames, type Names } from './names.ts';
import { PatternDialog } from './pattern-dialog.tsx';
import { Figure, Line, OneOf, Sentence, Word } from './sentence.tsx';
import { TrialCart } from './trial-cart.tsx';

const LISTS = {
  rewards: { title: 'Rewards', noun: 'Reward', intro: 'What points buy, and what is given.' },
  clubs: { title: 'Clubs', noun: 'Club', intro: 'A stamp for each unit, and a reward for a full card.' },
  bonuses: { title: 'Bonuses', noun: 'Bonus', intro: 'More points on some items, or at some times.' },
};

interface ListProps<Entry> {
  name: ListName;
  of: Cursor<Entry[]>;
  published?: Entry[];
  patterns(): Pattern<Entry>[];
  describe(entry: Entry, nameOf: NameOf): string;
  names: Names;
  /** Why none can be added yet. */
  lack?: string;
}

function EntryList<Entry extends Named>({
  name,
  of,
  published,
  patterns,
  describe,
  names,
  lack,
}: ListProps<Entry>): ReactNode {
  const { title, noun, intro } = LISTS[name];
  const add = useAddEntry(name, of);
  const [isAdding, setAdding] = useState(false);
  const rows = (of.value ?? []).map((entry): DealRow => {
    const live = published?.find(({ id }) => id === entry.id);
    const { error, isEdited } = (of as Cursor<Named[]>).at(entry.id);
    return {
      id: entry.id,
      title: entry.name,
      href: officeHref('loyalty', name, entry.id),
      sentence: describe(entry, names.nameOf),
      ...countsOf((live ?? entry) as Period),
      isPublished: live !== undefined,
      draft: { error, isEdited: isEdited || !live },
    };
  });
  const newOne = `New ${noun.toLowerCase()}`;
  const addButton = !lack && (
    <Button variant="secondary" size="small" icon="plus" onClick={() => setAdding(true)}>
      {newOne}
    </Button>
  );
  return (
    <Panel title={title} intro={intro} actions={addButton}>
      <DataTable label={title} entries={rows} columns={dealColumns(noun)} empty={<Note>{lack ?? 'None yet.'}</Note>} />
      {of.ownError && <FieldError>{of.ownError}</FieldError>}
      {isAdding && (
        <PatternDialog
          title={newOne}
          patterns={patterns()}
          describe={(entry) => describe(entry, names.nameOf)}
          names={names}
          onPick={(pattern) => add({ name: pattern.title, ...pattern.terms } as unknown as Entry)}
          onClose={() => setAdding(false)}
        />
      )}
    </Panel>
  );
}

function Earning({ of, names }: { of: Cursor<ProgrammeRecord>; names: Names }): ReactNode {
  const rewards = names.among('reward');
  return (
    <Sentence error={of.ownError}>
      <Line>
        Members of <Word label="Name of the programme" of={of.at('name')} />
      </Line>
      <Line>
        earn <Figure label="Points for each dollar" of={of.at('points_per_dollar')} />
        points a dollar, and <Figure label="Points for each gallon" of={of.at('points_per_gallon')} placeholder="0" />a
        gallon of fuel.
      </Line>
      <Line>
        Points last <Figure label="Months until points expire" of={of.at('expire_months')} placeholder="for good" />
        {of.value?.expire_months !== undefined && 'months.'}
      </Line>
      <Line>
        For joining they get{' '}
        <OneOf label="Reward for joining" of={of.at('welcome_reward')} among={rewards} none="nothing" />
      </Line>
      <Line>
        and on their birthday{' '}
        <OneOf label="Reward on a birthday" of={of.at('birthday_reward')} among={rewards} none="nothing" />
      </Line>
    </Sentence>
  );
}

export function LoyaltyScreen(): ReactNode {
  const [records, names] = [useRecords('programme'), useNames()];
  const programme = records.at(PROGRAMME);
  const published = records.query.data?.[0];
  const firstReward = programme.value?.rewards?.[0]?.id;
  const start = (): void =>
    programme.set({
      id: PROGRAMME,
      name: `${site.chain.name} Rewards`,
      points_per_dollar: 10,
      expire_months: 12,
      rewards: [{ id: 'five-off', name: '$5 off', points: 1000, amount: 5 }],
    });
  return (
    <Screen title="Loyalty" intro="Members earn points and stamps online and at the till, on one balance.">
      <Loaded subject="programme" queries={[records.query]}>
        <TimedChanges of={records} />
        {programme.value ? (
          <Split aside={<TrialCart subject={{ kind: 'programme', id: PROGRAMME }} names={names} />}>
            <Panel title="Earning">
              <Earning of={programme} names={names} />
            </Panel>
            <EntryList
              name="rewards"
              of={programme.at('rewards')}
              published={published?.rewards}
              patterns={() => rewardPatterns(names.samples())}
              describe={describeReward}
              names={names}
            />
            <EntryList
              name="clubs"
              of={programme.at('clubs')}
              published={published?.clubs}
              patterns={() => clubPatterns(names.samples(), firstReward ?? '')}
              describe={describeClub}
              names={names}
              lack={firstReward ? undefined : 'Add a reward first, for a full card to give.'}
            />
            <EntryList
              name="bonuses"
              of={programme.at('bonuses')}
              published={published?.bonuses}
              patterns={() => bonusPatterns(names.samples())}
              describe={describeBonus}
              names={names}
            />
          </Split>
        ) : (
          <EmptyState icon="card" title="No programme yet" action={<Button onClick={start}>Start a programme</Button>}>
            It starts in your draft at 10 points a dollar and $5 off for 1,000. Diners see none of it until you publish.
          </EmptyState>
        )}
      </Loaded>
    </Screen>
  );
}
