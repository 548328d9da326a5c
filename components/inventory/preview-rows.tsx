import { useRef, useState } from 'react'
import { Card } from '@/components/ui/card'
import { Chip } from '@/components/ui/chip'
import { IconButton } from '@/components/ui/icon-button'
import type { PreviewRow } from '@/lib/api/contracts/inventory'
import { groupDigits } from '@/lib/text/group-digits'
import { PreviewRowItem } from './preview-row-item'

const PAGE_SIZE = 50

const FILTERS: Record<string, (row: PreviewRow) => boolean> = {
  Problems: ({ action }) => action === 'skip',
  New: ({ action }) => action === 'create',
  Updates: ({ action }) => action === 'update',
  Unchanged: ({ action }) => action === 'unchanged',
  Incomplete: ({ warnings }) => warnings.length > 0,
}

/** Shows one page at a time, so that thousands of rows cost no more than fifty. */
export function PreviewRows({ rows }: { rows: PreviewRow[] }) {
  const groups = [
    { label: 'All', rows },
    ...Object.entries(FILTERS).map(([label, matches]) => ({ label, rows: rows.filter(matches) })),
  ].filter((group) => group.rows.length > 0)
  const hasBuriedProblems = rows.length > PAGE_SIZE && groups.some(({ label }) => label === 'Problems')
  const [{ filter, start }, setView] = useState({ filter: hasBuriedProblems ? 'Problems' : 'All', start: 0 })
  const list = useRef<HTMLUListElement>(null)

  const matching = groups.find(({ label }) => label === filter)?.rows ?? rows
  const shown = matching.slice(start, start + PAGE_SIZE)

  function turnTo(to: number) {
    setView({ filter, start: to })
    list.current?.focus({ preventScroll: true })
    list.current?.scrollIntoView({ block: 'start' })
  }

  return (
    <section aria-label="Rows" className="space-y-4">
      <div role="radiogroup" aria-label="Rows to show" className="flex flex-wrap gap-2">
        {groups.map((group) => (
          <Chip
            key={group.label}
            type="radio"
            name="rows"
            label={`${group.label} (${groupDigits(group.rows.length)})`}
            checked={group.label === filter}
            onChange={() => setView({ filter: group.label, start: 0 })}
          />
        ))}
      </div>
      <Card className="p-0 sm:p-0">
        <ul ref={list} tabIndex={-1} className="scroll-mt-32 divide-y outline-none">
          {shown.map((row) => (
            <PreviewRowItem key={row.row} {...row} />
          ))}
        </ul>
      </Card>
      {matching.length > PAGE_SIZE && (
        <div className="flex items-center justify-center gap-4">
          <IconButton
            icon="arrow-left-01"
            label="Previous rows"
            disabled={start === 0}
            onClick={() => turnTo(start - PAGE_SIZE)}
          />
          <p role="status" className="text-sm font-semibold">
            {groupDigits(start + 1)} to {groupDigits(start + shown.length)} of {groupDigits(matching.length)}
          </p>
          <IconButton
            icon="arrow-right-01"
            label="Next rows"
            disabled={start + PAGE_SIZE >= matching.length}
            onClick={() => turnTo(start + PAGE_SIZE)}
          />
        </div>
      )}
    </section>
  )
}
