import type { ComponentProps } from 'react'
import { LIMITS } from '@/lib/site/limits'
import { TextArea } from './text-area'

/** A short message, reason or note. */
export function WordsField(props: ComponentProps<typeof TextArea>) {
  return <TextArea rows={3} maxLength={LIMITS.messageLength} {...props} />
}
