import { keepDigits } from '@/lib/text/input-filters'
import { FilteredField } from './filtered-field'
import type { TextFieldProps } from './text-field'

/** For digits that are no quantity, such as an ABN or a code: there is no cap, and leading zeros stay. */
export function DigitsField(props: TextFieldProps) {
  return <FilteredField inputMode="numeric" filter={keepDigits} {...props} />
}
