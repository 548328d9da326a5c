import { Button } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Notice } from '@/components/ui/notice'
import { ProgressBar } from '@/components/ui/progress-bar'
import type { ImportProgress } from '@/lib/api/contracts/inventory'
import { countOf } from '@/lib/text/count-of'
import { groupDigits } from '@/lib/text/group-digits'

interface Props {
  progress: ImportProgress
  isOutOfTouch: boolean
  isStopping: boolean
  onStop: () => void
}

export function RunningImport({ progress, isOutOfTouch, isStopping, onStop }: Props) {
  const { file_name: fileName, total, created, updated, unchanged, skipped } = progress
  const done = created + updated + unchanged + skipped

  return (
    <Card as="section" className="space-y-4">
      <div role="status">
        <h2 className="truncate text-subheading">Importing {fileName}</h2>
        <p className="mt-1 text-sm text-muted">You can leave this page. The import carries on without it.</p>
      </div>
      <ProgressBar label="Rows done" value={done} max={total} className="h-2" />
      <div className="flex items-center justify-between gap-4">
        <p className="text-sm font-semibold tabular-nums">
          {groupDigits(done)} of {countOf(total, 'row')}
        </p>
        <Button variant="secondary" size="sm" loading={isStopping} onClick={onStop}>
          Stop here
        </Button>
      </div>
      {isOutOfTouch && (
        <Notice tone="warning">We cannot reach the site just now, so this may be out of date.</Notice>
      )}
    </Card>
  )
}
