'use client'

import { useState } from 'react'
import { Button } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { RetryNotice } from '@/components/ui/retry-notice'
import { Skeleton } from '@/components/ui/skeleton'
import { useHasPassword } from '@/hooks/accounts/use-password'
import { PasswordDialog } from './password-dialog'

export function PasswordCard() {
  const { data: hasPassword, isError, refetch } = useHasPassword()
  const [isOpen, setOpen] = useState(false)

  return (
    <Card as="section" aria-label="Password settings">
      <h2 className="text-subheading">Password</h2>
      {hasPassword !== undefined ? (
        <>
          <p className="mt-1 mb-4 text-sm text-pretty text-muted">
            {hasPassword
              ? 'Choose one that you use nowhere else.'
              : 'You have none yet. Set one to log in with your e-mail address, and to change that address or your phone.'}
          </p>
          <Button variant="secondary" size="sm" icon="square-lock-02" onClick={() => setOpen(true)}>
            {hasPassword ? 'Change password' : 'Set a password'}
          </Button>
          {isOpen && <PasswordDialog hasPassword={hasPassword} onClose={() => setOpen(false)} />}
        </>
      ) : isError ? (
        <RetryNotice title="We could not load your password settings" onRetry={refetch} className="mt-4" />
      ) : (
        <>
          <Skeleton className="mt-1 mb-4 h-5 w-56" />
          <Skeleton className="h-9 w-44 pointer-coarse:h-touch" />
        </>
      )}
    </Card>
  )
}
