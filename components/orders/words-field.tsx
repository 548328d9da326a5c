import { TextArea } from '@/components/ui/text-area'
import type { FieldProps } from '@/components/ui/field'
import { LIMITS } from '@/lib/limits'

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
