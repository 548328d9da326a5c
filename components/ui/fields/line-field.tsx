import { keepVisible } from '@/lib/text/input-filters'
import { FilteredField } from './filtered-field'
import type { TextFieldProps } from './text-field'

/** General text. It drops control and invisible characters, as the server does, and nothing that a reader sees. */
export function LineField(props: TextFieldProps) {
  return <FilteredField filter={keepVisible} {...props} />
}
