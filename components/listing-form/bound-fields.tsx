import { NumberField } from '@/components/ui/number-field'
import { Switch } from '@/components/ui/switch'
import { TextArea } from '@/components/ui/text-area'
import { TextField } from '@/components/ui/text-field'
import { useSettings } from '@/hooks/app-context'
import { useListingField, type FieldOf } from '@/hooks/wizard/use-listing-form'
import { LIMITS } from '@/lib/limits'
import { currencySymbol } from '@/lib/money'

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
