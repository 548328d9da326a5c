import { keepLetters } from '@/lib/text/input-filters'
import { FilteredField } from './filtered-field'
import type { TextFieldProps } from './text-field'

/** For a person's name, in any script. */
export function LettersField(props: TextFieldProps) {
  return <FilteredField autoCapitalize="words" spellCheck={false} filter={keepLetters} {...props} />
}
