import type { ReactNode } from 'react';
import type { ChainLook } from '../../../domain/generated/office-api.ts';
import { readableOn } from '../../../domain/site/contrast.ts';
import { useUpload } from '../../runtime/photos.ts';
import { useRecords } from '../../runtime/records.ts';
import { TextInput } from '../../ui/inputs.tsx';
import { Columns, Loaded, Panel, Screen, Split } from '../../ui/layout.tsx';
import { PhotoInput } from '../../ui/photo-input.tsx';
import { TimedChanges } from '../../ui/timed-changes.tsx';
import styles from './setup.module.css';
import { SitePanels } from './site-panels.tsx';

const isColour = (text: string): boolean => /^#[\da-f]{6}$/i.test(text);

function Sample({ name, logo, brand_color }: ChainLook): ReactNode {
  const button = isColour(brand_color) ? { background: brand_color, color: readableOn(brand_color) } : undefined;
  return (
    <Panel title="At the top of each page">
      <div className={styles.sample}>
        {logo ? <img src={logo} alt={name} /> : name}
        <span style={button}>Order Now</span>
      </div>
    </Panel>
  );
}

export function ChainScreen(): ReactNode {
  const { query, timed, at } = useRecords('chain');
  const upload = useUpload();
  const look = at('chain');
  const colour = look.at('brand_color');
  const picked = { ...colour, value: isColour(colour.value ?? '') ? colour.value : '#000000', error: undefined };
  return (
    <Screen title="Name and look" intro="They show on every page, and in mail and receipts.">
      <Loaded subject="chain's look" queries={[query]}>
        <TimedChanges of={{ timed }} />
        <Split aside={look.value && <Sample {...look.value} />}>
          <Panel title="Your chain">
            <TextInput label="Name" of={look.at('name')} />
            <PhotoInput label="Logo" upload={upload} of={look.at('logo')} isLogo />
            <Columns>
              <TextInput label="Colour" of={picked} type="color" />
              <TextInput label="Colour code" of={colour} help="Darker and lighter tones follow from it." />
            </Columns>
          </Panel>
          <SitePanels look={look} />
        </Split>
      </Loaded>
    </Screen>
  );
}
