import { useState } from 'react'
import { Button } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { ConfirmDialog } from '@/components/ui/confirm-dialog'
import { useReportFailure } from '@/hooks/availability/use-report-failure'
import { useChangeFeed } from '@/hooks/calendar-sync/use-calendar-sync'
import { FeedAddress } from './feed-address'

const QUESTIONS = {
  renew: {
    title: 'Reset your address?',
    description: 'The present address stops working. You will need to add the new one to your calendar apps.',
    confirmLabel: 'Reset address',
  },
  revoke: {
    title: 'Turn your feed off?',
    description: 'The address stops working, and calendars that use it stop updating.',
    confirmLabel: 'Turn off',
  },
}

export function FeedCard({ url }: { url: string | null }) {
  const [asking, ask] = useState<keyof typeof QUESTIONS | null>(null)
  const change = useChangeFeed()
  const reportFailure = useReportFailure()

  return (
    <Card as="section" aria-labelledby="feed-heading">
      <h2 id="feed-heading" className="text-subheading">
        See your bookings in your own calendar
      </h2>
      <p className="mt-1 text-sm text-muted">
        Your rentals and lendings appear in Google, Apple or Outlook, and follow any change of dates. Those
        apps can take up to a day to update.
      </p>
      {url ? (
        <>
          <FeedAddress url={url} />
          <div className="mt-4 -mb-2 flex gap-1 border-t pt-3">
            <Button variant="ghost" size="sm" className="-ml-3.5" onClick={() => ask('renew')}>
              Reset address
            </Button>
            <Button variant="ghost" size="sm" onClick={() => ask('revoke')}>
              Turn off
            </Button>
          </div>
        </>
      ) : (
        <Button
          variant="secondary"
          icon="link-square-02"
          className="mt-4"
          loading={change.isPending}
          onClick={() => change.mutate('renew', reportFailure)}
        >
          Get my secret address
        </Button>
      )}
      {asking && (
        <ConfirmDialog
          open
          destructive
          {...QUESTIONS[asking]}
          loading={change.isPending}
          onClose={() => ask(null)}
          onConfirm={() => change.mutate(asking, { ...reportFailure, onSuccess: () => ask(null) })}
        />
      )}
    </Card>
  )
}
