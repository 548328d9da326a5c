import { messageOf } from '@/lib/api/api-error'
import { Notice } from './notice'

/** Why a request failed, and nothing while it has not. */
export function ErrorNotice({ error, className }: { error: Error | null; className?: string }) {
  if (!error) return null
  return (
    <Notice tone="error" className={className}>
      {messageOf(error)}
    </Notice>
  )
}
