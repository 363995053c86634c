import type { ReactNode } from 'react';
import type { Cursor } from '../../../domain/changes/cursor.ts';
import type { ChainLook } from '../../../domain/generated/office-api.ts';
import { useUpload } from '../../runtime/photos.ts';
import { LinkInput, TextInput } from '../../ui/inputs.tsx';
import { Panel } from '../../ui/layout.tsx';
import { PhotoInput } from '../../ui/photo-input.tsx';
import { TypefacePanel } from './typeface-panel.tsx';

/** What makes the site the chain's own, beyond its name and colour. */
export function SitePanels({ look }: { look: Cursor<ChainLook> }): ReactNode {
  const upload = useUpload();
  const tagManager = look.at('tag_manager_id');
  return (
    <>
      <Panel
        title="Icon"
        intro="For the browser's tab and a phone's home screen: square, and 512 pixels or more. Without one, the logo or the colour is used."
      >
        <PhotoInput label="Favicon" upload={upload} of={look.at('favicon')} isLogo />
      </Panel>
      <TypefacePanel look={look} />
      <Panel
        title="Links in the footer"
        intro="One that is left empty leads to a short built-in page, which says what the site does and is no legal text."
      >
        <LinkInput label="Privacy policy" of={look.at('privacy_url')} optional placeholder="example.com/privacy" />
        <LinkInput
          label="Accessibility statement"
          of={look.at('accessibility_url')}
          optional
          placeholder="example.com/accessibility"
        />
        <LinkInput
          label="Contact"
          of={look.at('contact_url')}
          optional
          placeholder="help@example.com"
          help="A page, an email address or a phone number."
        />
      </Panel>
      <Panel
        title="Google Tag Manager"
        intro="Diners are asked first. Tags never load on checkout, an order's status or account pages, whose events wait for the next page that has them."
      >
        <TextInput
          label="Container ID"
          of={{ ...tagManager, set: (id) => tagManager.set(id?.trim().toUpperCase() || undefined) }}
          placeholder="GTM-ABC1234"
        />
      </Panel>
    </>
  );
}
