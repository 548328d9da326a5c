import { useState } from 'react'
import { Button } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import type { CalendarSync } from '@/lib/api/contracts/calendar-sync'
import { AddSourceDialog } from './add-source-dialog'
import { SourceRow } from './source-row'

export function SourcesCard({ sync }: { sync: CalendarSync }) {
  const [isAdding, setAdding] = useState(false)
  return (
    <Card as="section" aria-labelledby="sources-heading">
      <h2 id="sources-heading" className="text-subheading">
        Block days from your other calendars
      </h2>
      <p className="mt-1 text-sm text-muted">
        Link a calendar from Google, Apple, Outlook or Airbnb, or upload a file. Nobody can book the listings
        that you choose on its busy days. We keep only the dates.
      </p>
      {sync.sources.length > 0 && (
        <ul aria-label="Your calendars" className="mt-4 divide-y border-y">
          {sync.sources.map((source) => (
            <SourceRow key={source.id} source={source} listings={sync.listings} />
          ))}
        </ul>
      )}
      <Button icon="add-01" className="mt-4" onClick={() => setAdding(true)}>
        Add a calendar
      </Button>
      {isAdding && <AddSourceDialog sync={sync} onClose={() => setAdding(false)} />}
    </Card>
  )
}
