import { Button } from '@/components/ui/button'
import { Notice } from '@/components/ui/notice'

export function LoadFailure({ of, onRetry }: { of: string; onRetry: () => void }) {
  const retry = (
    <Button variant="secondary" size="sm" onClick={onRetry}>
      Try again
    </Button>
  )
  return <Notice tone="error" className="mt-4" title={`We could not load ${of}`} action={retry} />
}
