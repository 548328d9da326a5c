import { Button } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Notice } from '@/components/ui/notice'
import type { Preview, PreviewRow } from '@/lib/api/contracts/inventory'
import { listed, quoted } from '@/lib/inventory/reading'
import { countOf } from '@/lib/text/count-of'
import { PreviewRows } from './preview-rows'

interface Props {
  fileName: string
  preview: Preview
  isStarting: boolean
  error?: string
  onStart: () => void
  onCancel: () => void
}

export function SheetPreview({ fileName, preview, isStarting, error, onStart, onCancel }: Props) {
  const { rows, ignored_columns: ignored } = preview
  const count = (wanted: PreviewRow['action']) => rows.filter(({ action }) => action === wanted).length
  const [created, updated, skipped] = [count('create'), count('update'), count('skip')]
  const effects = [
    created > 0 && `make ${countOf(created, 'draft')}`,
    updated > 0 && `update ${countOf(updated, 'listing')}`,
  ].filter(Boolean)

  return (
    <>
      <Card as="section" aria-label="Preview" className="space-y-4">
        <div role="status">
          <h2 className="truncate text-subheading">{fileName}</h2>
          <p className="mt-1 text-ink-soft">
            {effects.length > 0
              ? `Importing will ${effects.join(' and ')}.`
              : 'Importing this sheet would change nothing.'}
          </p>
        </div>
        {skipped > 0 && (
          <Notice
            tone="warning"
            title={`${countOf(skipped, 'row has a problem', 'rows have problems')} and will be skipped`}
          >
            Correct the sheet and choose it again, now or after importing the rest. Nothing is imported twice.
          </Notice>
        )}
        {ignored.length > 0 && (
          <Notice>
            We will ignore the {ignored.length === 1 ? 'column' : 'columns'} {listed(ignored.map(quoted))}.
            Only the template’s columns are read.
          </Notice>
        )}
        {error && <Notice tone="error">{error}</Notice>}
        <div className="flex flex-wrap gap-3 max-sm:*:grow">
          {effects.length > 0 && (
            <Button loading={isStarting} onClick={onStart}>
              Import {countOf(created + updated, 'row')}
            </Button>
          )}
          <Button variant="secondary" disabled={isStarting} onClick={onCancel}>
            Choose another sheet
          </Button>
        </div>
      </Card>
      <PreviewRows rows={rows} />
    </>
  )
}
