// The page around a sentence: its name, what can be done with the whole, and the trial cart.
import { useState, type ReactNode } from 'react';
import type { Cursor } from '../../../domain/changes/cursor.ts';
import type { Named, Period, TrialSubject } from '../../../domain/generated/office-api.ts';
import { periodEnded, standingOf } from '../../../domain/office/deal-terms.ts';
import type { Href } from '../../../domain/site/links.ts';
import { Button, ButtonLink } from '../../../ui/button.tsx';
import { EmptyState } from '../../../ui/page.tsx';
import { useGoTo } from '../../runtime/address.ts';
import type { Editable } from '../../runtime/records.ts';
import { FormDialog } from '../../ui/form.tsx';
import { LongTextInput, TextInput } from '../../ui/inputs.tsx';
import { Loaded, Panel, Screen, Split } from '../../ui/layout.tsx';
import { TimedChanges } from '../../ui/timed-changes.tsx';
import { setFields, today, type Fields } from './fields.ts';
import type { Names } from './names.ts';
import { Sentence } from './sentence.tsx';
import { TrialCart } from './trial-cart.tsx';

interface EditorProps {
  subject: TrialSubject;
  of: Fields<Named> & Pick<Cursor<never>, 'set'>;
  title?: string;
  intro?: ReactNode;
  back: { label: string; href: Href };
  records: Pick<Editable<unknown>, 'query' | 'timed'>;
  names: Names;
  hasDescription?: boolean;
  /** Where it can be ended by its last day. */
  period?: Fields<Period>;
  /** What follows from removing it. */
  removal: string;
  onDuplicate(): void;
  actions?: ReactNode;
  /** The lines of its sentence. */
  children: ReactNode;
}

export function DealEditor(props: EditorProps): ReactNode {
  const { subject, of, intro, back, records, names, hasDescription, period, removal, onDuplicate, children } = props;
  const [isRemoving, setRemoving] = useState(false);
  const goTo = useGoTo();
  const noun = subject.kind;
  const isOfProgramme = noun !== 'offer' && noun !== 'coupon';
  const title = props.title ?? (of.value?.name || `Unnamed ${noun}`);

  if (!of.value) {
    return (
      <Screen title={back.label} back={back}>
        <Loaded subject={noun} queries={[records.query]}>
          <EmptyState
            icon="search"
            title={`There is no such ${noun}`}
            action={<ButtonLink href={back.href}>See them all</ButtonLink>}
          >
            It may have been removed, in your draft or by somebody else.
          </EmptyState>
        </Loaded>
      </Screen>
    );
  }

  function remove(): void {
    of.set(undefined);
    goTo(back.href);
  }
  const hasEnded = period?.value && standingOf(period.value, today()) === 'ended';
  const actions = (
    <>
      {props.actions}
      <Button variant="secondary" size="small" onClick={onDuplicate}>
        Duplicate
      </Button>
      {/* It stays once pressed, so that Remove does not slide under the finger. */}
      {period && (
        <Button
          variant="secondary"
          size="small"
          disabled={hasEnded}
          onClick={() => setFields(period, periodEnded(period.value ?? {}, today()))}
        >
          End
        </Button>
      )}
      <Button variant="secondary" size="small" icon="trash" onClick={() => setRemoving(true)}>
        Remove
      </Button>
    </>
  );
  return (
    <Screen title={title} intro={intro} back={back} actions={actions}>
      <TimedChanges of={records} id={isOfProgramme ? undefined : subject.id} />
      <Split aside={<TrialCart subject={subject} names={names} />}>
        <Panel title="How it works">
          <Sentence error={of.ownError}>{children}</Sentence>
        </Panel>
        <Panel title="What diners see">
          <TextInput label="Name" of={of.at('name')} />
          {hasDescription && <LongTextInput label="Description" of={of.at('description')} optional />}
        </Panel>
      </Split>
      {isRemoving && (
        <FormDialog
          title={`Remove ${title}?`}
          action={`Remove the ${noun}`}
          isDangerous
          onSubmit={remove}
          onClose={() => setRemoving(false)}
        >
          <p>It goes when you publish your draft. {removal}</p>
        </FormDialog>
      )}
    </Screen>
  );
}
