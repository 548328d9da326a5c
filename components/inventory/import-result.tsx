import { ButtonLink } from '@/components/ui/button-link'
import { Card } from '@/components/ui/card'
import { Disclosure } from '@/components/ui/disclosure'
import type { ImportProgress } from '@/lib/api/contracts/inventory'
import { draftGridPath } from '@/lib/inventory/paths'
import { routes } from '@/lib/routes/routes'
import { groupDigits } from '@/lib/text/group-digits'

export function ImportResult({ progress }: { progress: ImportProgress }) {
  const {
    file_name: fileName,
    status,
    created,
    updated,
    unchanged,
    skipped,
    skipped_rows: skippedRows,
  } = progress
  const counts = { 'New drafts': created, Updated: updated, Unchanged: unchanged, Skipped: skipped }

  return (
    <Card as="section" aria-label="Your last import" className="space-y-4">
      <div role="status">
        <h2 className="truncate text-subheading">
          {status === 'stopped' ? 'Stopped importing' : 'Imported'} {fileName}
        </h2>
        {status === 'stopped' && (
          <p className="mt-1 text-sm text-muted">Choose the sheet again to import the rest.</p>
        )}
      </div>
      <dl className="grid grid-cols-2 gap-2 sm:grid-cols-4">
        {Object.entries(counts).map(([label, count]) => (
          <div key={label} className="rounded-control bg-sunken px-4 py-3">
            <dt className="text-sm text-ink-soft">{label}</dt>
            <dd className="text-heading tabular-nums">{groupDigits(count)}</dd>
          </div>
        ))}
      </dl>
      {skipped > 0 && (
        <Disclosure summary="Why rows were skipped">
          <ul className="divide-y wrap-anywhere">
            {skippedRows.map(({ row, name, errors }) => (
              <li key={row} className="py-2">
                <p className="line-clamp-2 font-semibold">
                  {[`Row ${row}`, name].filter(Boolean).join(': ')}
                </p>
                <p className="text-ink-soft">{errors.join('. ')}.</p>
              </li>
            ))}
          </ul>
          {skipped > skippedRows.length && (
            <p className="pt-2 text-muted">
              These are the first {skippedRows.length}. Choose the sheet again to see all.
            </p>
          )}
        </Disclosure>
      )}
      {created > 0 ? (
        <ButtonLink href={draftGridPath()} icon="image-add-01" className="max-sm:w-full">
          Add photos and publish
        </ButtonLink>
      ) : (
        <ButtonLink variant="secondary" href={routes.listings} className="max-sm:w-full">
          See your listings
        </ButtonLink>
      )}
    </Card>
  )
}
