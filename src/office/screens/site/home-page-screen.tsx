import { useSelector } from '@xstate/react';
import { useState, type ReactNode } from 'react';
import { officeHref } from '../../runtime/address.ts';
import { useDraft, useDraftActor } from '../../runtime/draft.ts';
import { useRecords } from '../../runtime/records.ts';
import { LinkInput, LongTextInput, TextInput, Toggle } from '../../ui/inputs.tsx';
import { Columns, Loaded, Note, Panel, Screen, Split } from '../../ui/layout.tsx';
import { TimedChanges } from '../../ui/timed-changes.tsx';
import { Entries } from './entries.tsx';
import { PictureInput } from './picture-input.tsx';
import styles from './site.module.css';

/** `scrollIntoView` would scroll the office's own page too. */
function scrollToPromotion({ contentDocument, contentWindow }: HTMLIFrameElement, title?: string): void {
  const titles = contentDocument?.querySelectorAll('[aria-label="Promotions"] h2') ?? [];
  const box = [...titles]
    .find(({ textContent }) => textContent === title)
    ?.closest('li')
    ?.getBoundingClientRect();
  if (box) contentWindow?.scrollBy(0, box.top - (contentWindow.innerHeight - box.height) / 2);
}

/** The real page, as of the last time that the draft was saved without faults. It opens at the `promotion` of that title. */
function DraftedPage({ promotion }: { promotion?: string }): ReactNode {
  const { faults } = useDraft();
  const saved = useSelector(useDraftActor(), (state) => (state.hasTag('saved') ? state.context.saved : undefined));
  const [shown, setShown] = useState<{ id?: string; edits: string }>();
  const edits = JSON.stringify(saved?.edits);
  if (saved && faults.length === 0 && edits !== shown?.edits) setShown({ id: saved.id, edits });
  return (
    <Panel title="What diners will see" intro="Today, with your draft. Its review shows any other day.">
      {faults.length > 0 && <Note>This catches up once your draft's fields are corrected.</Note>}
      {shown && (
        <iframe
          key={shown.edits}
          className={styles.preview}
          title="The home page"
          onLoad={({ currentTarget }) => scrollToPromotion(currentTarget, promotion)}
          src={shown.id ? officeHref('preview', shown.id, 'home') : officeHref('preview', 'home')}
        />
      )}
    </Panel>
  );
}

export function HomePageScreen(): ReactNode {
  const { query, timed, at } = useRecords('home');
  const home = at('home');
  const edited = home.value?.promotions.findLast(({ id }) => home.at('promotions').at(id).isEdited);
  return (
    <Screen title="Home page" intro="For a season, give your change a start and an end when you publish it.">
      <Loaded subject="home page" queries={[query]}>
        <TimedChanges of={{ timed }} />
        <Split aside={<DraftedPage promotion={edited?.name} />}>
          <Panel title="At the top" intro="What you leave empty is filled in from your menu and your stores.">
            <TextInput label="Headline" of={home.at('headline')} optional />
            <LongTextInput
              label="Words under the headline"
              help="Search engines show these too."
              of={home.at('text')}
              optional
            />
            <PictureInput of={home.at('image')} />
          </Panel>
          <Panel title="Promotions" intro="Banners under the top, each shown from its first day to its last.">
            <Entries noun="promotion" list={home.at('promotions')} none="There is none." make={(named) => named}>
              {(promotion) => (
                <>
                  <TextInput label="Title" of={promotion.at('name')} />
                  <LongTextInput label="Words" of={promotion.at('text')} optional />
                  <PictureInput of={promotion.at('image')} />
                  <Columns>
                    <TextInput label="Button" placeholder="Order Now" of={promotion.at('button')} optional />
                    <LinkInput label="Link" placeholder="The diner's menu" of={promotion.at('url')} optional />
                  </Columns>
                  <Columns>
                    <TextInput label="First day" type="date" of={promotion.at('starts')} optional />
                    <TextInput label="Last day" type="date" of={promotion.at('ends')} optional />
                  </Columns>
                </>
              )}
            </Entries>
          </Panel>
          <Panel title="Sections" intro="One that has nothing to show stays away by itself.">
            <div>
              <Toggle label="Today's deals" of={home.at('show_deals')} />
              <Toggle label="On the menu" of={home.at('show_menu')} />
              <Toggle label="Our brands" of={home.at('show_brands')} />
              <Toggle label="Rewards" of={home.at('show_rewards')} />
            </div>
          </Panel>
        </Split>
      </Loaded>
    </Screen>
  );
}
