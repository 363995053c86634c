import type { Profile } from '../../domain/generated/order-api.ts';
import { Field } from '../../ui/field.tsx';
import styles from './account.module.css';
import { FormFrame } from './form-frame.tsx';
import { MemberLayout } from './member-layout.tsx';
import { ConsentBoxes, ZipField } from './shared-fields.tsx';
import { useProfileForm } from './use-profile-form.ts';

function ContactForm({ profile }: { profile: Profile }) {
  const form = useProfileForm('contact', profile);
  return (
    <FormFrame form={form} label="Update Profile" busyLabel="Updating..." success="Profile updated successfully">
      <p className={styles.note}>
        This information will be used in case we need to contact you. Any updates will save to your account.
      </p>
      <Field {...form.phone('phone')} label="Phone" />
      <div className={styles.pair}>
        <Field {...form.text('address')} label="Address" autoComplete="street-address" />
        <ZipField form={form} />
      </div>
      <div>
        <ConsentBoxes form={form} />
      </div>
    </FormFrame>
  );
}

export function ContactScreen() {
  return <MemberLayout title="Contact Information" form={(profile) => <ContactForm profile={profile} />} />;
}
