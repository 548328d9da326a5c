import { NumberField } from '@/components/ui/fields/number-field'
import { Switch } from '@/components/ui/fields/switch'
import { TextArea } from '@/components/ui/fields/text-area'
import { TextField } from '@/components/ui/fields/text-field'
import { useListingField, type FieldOf } from '@/hooks/listings/wizard/use-listing-form'
import { useSettings } from '@/hooks/ui/app-context'
import { currencySymbol } from '@/lib/pricing/money'
import { LIMITS } from '@/lib/site/limits'

interface BoundProps<Value> {
  name: FieldOf<Value>
  label: string
  hint?: string
  placeholder?: string
  className?: string
}

interface TextProps extends Omit<BoundProps<string>, 'name'> {
  name: Exclude<FieldOf<string>, 'condition'>
}

function useTextControl(name: TextProps['name']) {
  const { value, error, onChange } = useListingField(name)
  return {
    value: value ?? '',
    error,
    onChange: (event: { target: { value: string } }) => onChange(event.target.value),
  }
}

export function LineInput({ name, ...props }: TextProps & { autoComplete?: string; maxLength?: number }) {
  return <TextField autoComplete="off" {...props} {...useTextControl(name)} />
}

export function ParagraphsInput({ name, ...props }: TextProps & { rows?: number }) {
  return <TextArea maxLength={LIMITS.detailsLength} {...props} {...useTextControl(name)} />
}

export function CountInput({ name, ...props }: BoundProps<number> & { prefix?: string; suffix?: string }) {
  return <NumberField {...props} {...useListingField(name)} />
}

export function DollarsInput(props: BoundProps<number> & { suffix?: string }) {
  const symbol = currencySymbol(useSettings().currency)
  return <CountInput prefix={symbol} {...props} />
}

export function SwitchInput({ name, ...props }: BoundProps<boolean>) {
  const { value, onChange } = useListingField(name)
  return <Switch checked={value ?? false} onChange={(event) => onChange(event.target.checked)} {...props} />
}
