'use client'

import { useState } from 'react'
import { Button } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { DownloadButton } from '@/components/ui/download-button'
import { CloseAccountDialog } from './close-account-dialog'

const ROW = 'flex flex-col items-start justify-between gap-x-6 gap-y-3 sm:flex-row sm:items-center'

interface OwnDataCardProps {
  hasPassword: boolean
  /** Why the account cannot be closed yet. */
  closingProblem: string | null
}

export function OwnDataCard({ hasPassword, closingProblem }: OwnDataCardProps) {
  const [isClosing, setClosing] = useState(false)

  return (
    <Card as="section" aria-label="Your data" className="space-y-4">
      <h2 className="text-subheading">Your data</h2>
      <div className={ROW}>
        <p className="text-sm text-muted">
          Your profile, listings, orders, messages and reviews, in one file.
        </p>
        <DownloadButton url="/api/settings/account/data" fileName="my-data.json" className="shrink-0">
          Download my data
        </DownloadButton>
      </div>
      <div className={`${ROW} border-t pt-4`}>
        <p className="text-sm text-muted">
          {closingProblem ?? 'Closing your account removes your personal details for good.'}
        </p>
        <Button
          variant="secondary"
          size="sm"
          className="shrink-0"
          disabled={closingProblem !== null}
          onClick={() => setClosing(true)}
        >
          Close my account
        </Button>
      </div>
      {isClosing && <CloseAccountDialog hasPassword={hasPassword} onClose={() => setClosing(false)} />}
    </Card>
  )
}
