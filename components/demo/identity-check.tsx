'use client'

import { Button } from '@/components/ui/button'
import { ErrorNotice } from '@/components/ui/error-notice'
import { Notice } from '@/components/ui/notice'
import { useFinishIdentityCheck } from '@/hooks/demo/use-sandbox'
import { useIsHydrated } from '@/hooks/ui/use-is-hydrated'

const STRANGER = { first_name: 'Someone', last_name: 'Else' }

export function IdentityCheck({ id, isPassed }: { id: string; isPassed: boolean }) {
  const { mutate, variables, error, isPending, isSuccess } = useFinishIdentityCheck(id)
  const isBusy = isPending || isSuccess
  const isHydrated = useIsHydrated()

  const choice = (outcome: 'verified' | 'failed', name?: typeof STRANGER) => ({
    size: 'lg' as const,
    disabled: isBusy || !isHydrated,
    loading: isBusy && variables.outcome === outcome && variables.name === name,
    onClick: () => mutate({ outcome, name }),
  })

  return (
    <div className="flex flex-col gap-3">
      <Notice tone="warning" title="This is not a real check" className="mb-3">
        Nothing is scanned or uploaded.{' '}
        {isPassed ? 'This check has already passed.' : 'You choose how it ends.'}
      </Notice>
      <ErrorNotice error={error} />
      <Button {...choice('verified')}>{isPassed ? 'Continue' : 'Pass the check'}</Button>
      {!isPassed && (
        <>
          <Button variant="secondary" {...choice('verified', STRANGER)}>
            Show an ID in another name
          </Button>
          <Button variant="secondary" {...choice('failed')}>
            Fail the check
          </Button>
        </>
      )}
    </div>
  )
}
