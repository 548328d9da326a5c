import { NumberField } from '@/components/ui/fields/number-field'
import { Switch } from '@/components/ui/fields/switch'
import { TextArea } from '@/components/ui/fields/text-area'
import { TextField } from '@/components/ui/fields/text-field'
import { useListingField } from '@/hooks/listings/wizard/use-listing-form'
import { useSettings } from '@/hooks/ui/app-context'
import { declarationOf, type FieldName, type NameWith } from '@/lib/listings/declarations'
import { longestOf, type Declaration, type Kind } from '@/lib/listings/declarations/declaration'
import { currencySymbol } from '@/lib/pricing/money'

/** Any wording that is given replaces the field's declared wording. */
export type BoundProps<Of extends Kind> = Declaration['input'] & { name: NameWith<{ kind: Of }> }

export function wordingOf(name: FieldName) {
  const { label, input } = declarationOf(name)
  return { label, ...input }
}

function useTextControl(name: NameWith<{ kind: 'line' | 'paragraphs' }>) {
  const { value, error, onChange } = useListingField(name)
  return {
    ...wordingOf(name),
    value: value ?? '',
    error,
    onChange: (event: { target: { value: string } }) => onChange(event.target.value),
  }
}

export function LineInput({ name, ...props }: BoundProps<'line'> & { autoComplete?: string }) {
  return (
    <TextField
      autoComplete="off"
      maxLength={declarationOf(name).longest}
      {...useTextControl(name)}
      {...props}
    />
  )
}

export function ParagraphsInput({ name, ...props }: BoundProps<'paragraphs'>) {
  return <TextArea maxLength={longestOf(declarationOf(name))} {...useTextControl(name)} {...props} />
}

export function CountInput({ name, ...props }: BoundProps<'count' | 'dollars'> & { prefix?: string }) {
  return <NumberField className="sm:max-w-xs" {...wordingOf(name)} {...useListingField(name)} {...props} />
}

export function DollarsInput(props: BoundProps<'dollars'>) {
  const symbol = currencySymbol(useSettings().currency)
  return <CountInput prefix={symbol} {...props} />
}

export function SwitchInput({ name, ...props }: BoundProps<'flag'>) {
  const { value, error, onChange } = useListingField(name)
  return (
    <Switch
      {...wordingOf(name)}
      checked={value ?? false}
      error={error}
      onChange={(event) => onChange(event.target.checked)}
      {...props}
    />
  )
}
