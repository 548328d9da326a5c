'use client'

import { Button } from '@/components/ui/button'
import { ErrorNotice } from '@/components/ui/error-notice'
import { Notice } from '@/components/ui/notice'
import { useFinishOnboarding } from '@/hooks/demo/use-sandbox'
import { useIsHydrated } from '@/hooks/ui/use-is-hydrated'
import type { SandboxBank } from '@/lib/api/contracts/demo'

export function Onboarding({ linkId, isOnboarded }: { linkId: string; isOnboarded: boolean }) {
  const { mutate, error, isIdle } = useFinishOnboarding(linkId)
  const disabled = !useIsHydrated() || !(isIdle || error)

  const finishWith = (bank: SandboxBank) => ({
    disabled,
    onClick: () => mutate({ outcome: 'finished', bank }),
  })

  return (
    <div className="flex flex-col gap-3">
      <Notice tone="warning" title="This is not a real account" className="mb-3">
        No bank details are asked for or kept. You choose how the bank behaves.
      </Notice>
      <ErrorNotice error={error} />
      <Button size="lg" {...finishWith('working')}>
        {isOnboarded ? 'Give a working bank account' : 'Finish setting up'}
      </Button>
      <Button size="lg" variant="secondary" {...finishWith('closed')}>
        Give a closed bank account
      </Button>
      <Button size="lg" variant="secondary" {...finishWith('none')}>
        Give no bank account
      </Button>
      <Button size="lg" variant="secondary" disabled={disabled} onClick={() => mutate({ outcome: 'left' })}>
        {isOnboarded ? 'Back to payouts' : 'Leave it for later'}
      </Button>
    </div>
  )
}
