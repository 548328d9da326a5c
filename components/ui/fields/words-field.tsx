import { LIMITS } from '@/lib/site/limits'
import type { FieldProps } from './field'
import { TextArea } from './text-area'

interface WordsFieldProps extends FieldProps {
  value: string
  onChange: (words: string) => void
}

export function WordsField({ onChange, ...field }: WordsFieldProps) {
  return (
    <TextArea
      rows={3}
      maxLength={LIMITS.messageLength}
      onChange={({ target }) => onChange(target.value)}
      {...field}
    />
  )
}
