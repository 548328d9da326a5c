'use client'

import { useState } from 'react'
import { Button } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { ConfirmDialog } from '@/components/ui/confirm-dialog'
import { RetryNotice } from '@/components/ui/retry-notice'
import { Skeleton } from '@/components/ui/skeleton'
import { useDevices, useSignOut } from '@/hooks/accounts/use-devices'
import type { Device } from '@/lib/api/contracts/entry'
import { deviceName, DeviceRow } from './devices-row'

export function DevicesCard() {
  const { data: devices, isPending, isError, refetch, ...more } = useDevices()
  const [target, setTarget] = useState<Device | 'others' | null>(null)
  const signOut = useSignOut(() => setTarget(null))

  return (
    <Card as="section" aria-label="Logged-in devices">
      <h2 className="text-subheading">Logged-in devices</h2>
      <p className="mt-1 text-sm text-muted">
        If you do not recognise one, sign it out and change your password.
      </p>
      {isPending && <Skeleton className="mt-6 h-10" />}
      {devices && (
        <ul className="mt-3 divide-y">
          {devices.map((device) => (
            <DeviceRow key={device.id} device={device} onSignOut={() => setTarget(device)} />
          ))}
        </ul>
      )}
      {isError && <RetryNotice title="We could not load your devices" onRetry={refetch} className="mt-4" />}
      {devices && devices.length > 1 && (
        <div className="mt-5 flex flex-wrap gap-3">
          <Button variant="secondary" size="sm" icon="logout-01" onClick={() => setTarget('others')}>
            Sign out all other devices
          </Button>
          {more.hasNextPage && (
            <Button
              variant="ghost"
              size="sm"
              loading={more.isFetchingNextPage}
              onClick={() => void more.fetchNextPage()}
            >
              Show more
            </Button>
          )}
        </div>
      )}
      {target && (
        <ConfirmDialog
          open
          title={`Sign out ${target === 'others' ? 'all other devices' : deviceName(target)}?`}
          description="Anyone there will have to log in again. You stay logged in here."
          confirmLabel="Sign out"
          loading={signOut.isPending}
          onConfirm={() => signOut.mutate(target)}
          onClose={() => setTarget(null)}
        />
      )}
    </Card>
  )
}
