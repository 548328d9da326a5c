'use client'

import { Button } from '@/components/ui/button'
import { Notice } from '@/components/ui/notice'
import { useFinishOnboarding } from '@/hooks/demo/use-sandbox'
import { useIsHydrated } from '@/hooks/shell/use-is-hydrated'
import { messageOf } from '@/lib/api/api-error'

export function Onboarding({ linkId, isOnboarded }: { linkId: string; isOnboarded: boolean }) {
  const { mutate, error, isIdle } = useFinishOnboarding(linkId)
  const disabled = !useIsHydrated() || !(isIdle || error)

  return (
    <div className="flex flex-col gap-3">
      <Notice tone="warning" title="This is not a real account" className="mb-3">
        {isOnboarded
          ? 'It is already set up, with no bank behind it.'
          : 'No bank details are asked for or kept.'}
      </Notice>
      {error && <Notice tone="error">{messageOf(error)}</Notice>}
      <Button size="lg" disabled={disabled} onClick={() => mutate('finished')}>
        {isOnboarded ? 'Back to payouts' : 'Finish setting up'}
      </Button>
      {!isOnboarded && (
        <Button size="lg" variant="secondary" disabled={disabled} onClick={() => mutate('left')}>
          Leave it for later
        </Button>
      )}
    </div>
  )
}
