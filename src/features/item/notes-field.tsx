import type { Store } from '../../domain/generated/order-api.ts';
import { notesLimit } from '../../domain/menu/pick-checks.ts';
import { countOf } from '../../domain/plural.ts';
import { TextArea } from '../../ui/text-area.tsx';

interface NotesFieldProps {
  store: Store;
  notes: string;
  onChange: (notes: string) => void;
}

export function NotesField({ store, notes, onChange }: NotesFieldProps) {
  if (!store.allow_notes) return null;
  const limit = notesLimit(store);
  return (
    <TextArea
      label={store.notes_label || 'Please Enter Any Special Instructions'}
      help={`${notes.length} of ${countOf(limit, 'character')}`}
      rows={2}
      maxLength={limit}
      value={notes}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}
