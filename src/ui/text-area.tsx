import type { ComponentProps, ReactNode } from 'react';
import { useEarlyInput, type ControlHandler } from './early-input.ts';
import { FieldFrame, type Labelled } from './field-frame.tsx';

type TextAreaProps = Omit<ComponentProps<'textarea'>, 'onChange'> & { onChange: ControlHandler<HTMLTextAreaElement> };

export function TextArea(props: Labelled & TextAreaProps): ReactNode {
  const { label, help, error, hideLabel, className, id, ...textarea } = props;
  const early = useEarlyInput(textarea.onChange);
  return (
    <FieldFrame {...{ label, help, error, hideLabel, className, id }}>
      {(control) => <textarea rows={3} {...control} {...early} {...textarea} />}
    </FieldFrame>
  );
}
