import type { Profile } from '../../domain/generated/order-api.ts';
import { Field } from '../../ui/field.tsx';
import styles from './account.module.css';
import { DataCard } from './data-card.tsx';
import { FormFrame } from './form-frame.tsx';
import { MemberLayout } from './member-layout.tsx';
import { PasswordField } from './password-field.tsx';
import { NameFields } from './shared-fields.tsx';
import { useProfileForm } from './use-profile-form.ts';

function ProfileForm({ profile }: { profile: Profile }) {
  const form = useProfileForm('profile', profile);
  return (
    <FormFrame form={form} label="Update Profile" busyLabel="Updating..." success="Profile updated successfully">
      <NameFields form={form} />
      <Field {...form.email()} />
      <div className={styles.pair}>
        <PasswordField {...form.text('new_password')} label="New Password" autoComplete="new-password" />
        <PasswordField {...form.text('confirm_password')} label="Confirm Password" autoComplete="new-password" />
      </div>
      <PasswordField
        {...form.text('current_password')}
        label="Current Password"
        help="Needed only to change your email or password."
        autoComplete="current-password"
      />
    </FormFrame>
  );
}

export function ProfileScreen() {
  return (
    <MemberLayout title="Account Information" form={(profile) => <ProfileForm profile={profile} />}>
      <DataCard />
    </MemberLayout>
  );
}
