import type { ReactNode } from 'react';
import { useRecords } from '../../runtime/records.ts';
import { Choice, LinkInput, TextInput } from '../../ui/inputs.tsx';
import { Columns, Loaded, Panel, Screen } from '../../ui/layout.tsx';
import { TimedChanges } from '../../ui/timed-changes.tsx';
import { Entries } from './entries.tsx';
import { PictureInput } from './picture-input.tsx';
import styles from './site.module.css';

export function BrandsScreen(): ReactNode {
  const { query, timed, at } = useRecords('brands');
  const record = at('brands');
  const amenities = record.value?.amenities ?? [];
  return (
    <Screen title="Brands and links" intro="What is inside your stores, and what the Explore menu leads to.">
      <Loaded subject="brands" queries={[query]}>
        <TimedChanges of={{ timed }} />
        <Panel title="Brands" intro="They show on the home page, on menus and on stores' cards.">
          <Entries noun="brand" list={record.at('brands')} none="Diners see no brands." make={(named) => named}>
            {(brand) => (
              <>
                <Columns>
                  <TextInput label="Name" of={brand.at('name')} />
                  <Choice label="At stores with" of={brand.at('filter')} among={amenities} none="Every store" />
                </Columns>
                <TextInput label="Tagline" of={brand.at('tagline')} optional />
                <div className={styles.pictures}>
                  <PictureInput of={brand.at('image')} />
                  <PictureInput of={brand.at('icon')} isLogo />
                </div>
              </>
            )}
          </Entries>
        </Panel>
        <Panel title="Amenities" intro="Diners filter stores by these. Tick a store's own on its page.">
          <Entries noun="amenity" list={record.at('amenities')} none="Diners see no filters." make={(named) => named}>
            {(amenity) => (
              <Columns>
                <TextInput label="Name" of={amenity.at('name')} />
                <Choice
                  label="Part of"
                  of={amenity.at('parent')}
                  among={amenities.filter(({ id, parent }) => !parent && id !== amenity.value?.id)}
                  none="No other"
                />
              </Columns>
            )}
          </Entries>
        </Panel>
        <Panel title="Links" intro="In the Explore menu. An address such as /catering gets a page with your words.">
          <Entries
            noun="link"
            list={record.at('links')}
            none="The menu has no links of yours."
            make={(named) => ({ ...named, url: `/${named.id}` })}
          >
            {(link) => (
              <>
                <Columns>
                  <TextInput label="Name" of={link.at('name')} />
                  <LinkInput label="Address" of={link.at('url')} />
                  <Choice label="Offers stores with" of={link.at('filter')} among={amenities} none="Every store" />
                </Columns>
                <TextInput label="Words" of={link.at('text')} optional />
                <PictureInput of={link.at('image')} />
              </>
            )}
          </Entries>
        </Panel>
      </Loaded>
    </Screen>
  );
}
