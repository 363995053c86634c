import { useState } from 'react';
import { answerTo, fieldError } from '../../domain/ordering/custom-fields.ts';
import type { CustomField } from '../../domain/generated/order-api.ts';
import { Select } from '../../ui/field-frame.tsx';
import { Field } from '../../ui/field.tsx';
import { TextArea } from '../../ui/text-area.tsx';
import type { FormProps } from './checkout-flow.ts';

interface CustomFieldProps extends Omit<FormProps, 'order'> {
  field: CustomField;
  /** The diner has tried to go on, so an untouched field shows its error too. */
  tried: boolean;
}

export function CustomFieldControl({ field, form, send, tried }: CustomFieldProps) {
  const [visited, setVisited] = useState(false);
  const value = answerTo(field, form.fields);
  const control = {
    label: field.required ? field.label : `${field.label} (optional)`,
    name: field.form_name,
    help: field.help_text,
    required: field.required,
    value,
    error: tried || visited || value ? fieldError(field, value) : undefined,
    onChange: ({ target }: { target: { value: string } }) => {
      setVisited(true);
      send({ type: 'form.typed', changes: { fields: { ...form.fields, [field.form_name]: target.value } } });
    },
  };

  if (field.type === 'text') return <Field {...control} maxLength={2000} />;
  if (field.type === 'textarea') return <TextArea {...control} maxLength={2000} />;
  return (
    <Select {...control}>
      <option value="">Select one</option>
      {field.options?.map((option) => (
        <option key={option}>{option}</option>
      ))}
    </Select>
  );
}
