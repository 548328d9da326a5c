import type { ComponentProps } from 'react'
import { Button } from './button'
import { Notice } from './notice'

export function RetryNotice({ onRetry, ...notice }: ComponentProps<typeof Notice> & { onRetry: () => void }) {
  const retry = (
    <Button variant="secondary" size="sm" onClick={() => onRetry()}>
      Try again
    </Button>
  )
  return <Notice tone="error" action={retry} {...notice} />
}
