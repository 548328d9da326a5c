import clsx from 'clsx'
import { CHOICE_INPUT_STYLE } from '@/components/ui/chip'
import { Icon } from '@/components/ui/icon'
import { Notice } from '@/components/ui/notice'
import { Spinner } from '@/components/ui/spinner'
import { useFileDrop } from '@/hooks/ui/use-file-drop'
import { SHEET_LIMITS } from '@/lib/inventory/limits'
import { countOf } from '@/lib/text/count-of'

interface Props {
  /** The file that is being read. */
  readingName?: string
  error?: string
  onFile: (file: File) => void
}

export function SheetDropZone({ readingName, error, onFile }: Props) {
  const { isDraggedOver, area, input } = useFileDrop(([file]) => file && onFile(file))

  return (
    <div className="space-y-3">
      <div
        {...area}
        className={clsx(
          'relative flex flex-col items-center rounded-card border-2 border-dashed px-6 py-10 text-center transition-colors hover:border-accent has-focus-visible:focus-ring',
          isDraggedOver ? 'border-accent bg-accent-soft' : 'border-ink/20 bg-surface',
        )}
      >
        <span className="grid size-12 place-items-center rounded-full bg-accent-soft text-accent">
          {readingName ? <Spinner /> : <Icon name="cloud-upload" className="size-6" />}
        </span>
        <p aria-live="polite" className="mt-3 max-w-full truncate font-semibold">
          {readingName ? (
            `Reading ${readingName}…`
          ) : (
            <>
              Choose a sheet<span className="pointer-coarse:hidden"> or drop it here</span>
            </>
          )}
        </p>
        <p className="mt-1 text-sm text-balance text-muted">
          CSV or XLSX, up to {SHEET_LIMITS.megabytes} MB and {countOf(SHEET_LIMITS.rows, 'row')}. You will see
          a preview before anything changes.
        </p>
        <input
          {...input}
          aria-label="Choose a sheet"
          accept=".csv,.tsv,.txt,.xlsx,text/csv,text/comma-separated-values"
          className={clsx(CHOICE_INPUT_STYLE, 'file:cursor-pointer')}
        />
      </div>
      {error && (
        <Notice tone="error" title="That sheet could not be read">
          {error}
        </Notice>
      )}
    </div>
  )
}
