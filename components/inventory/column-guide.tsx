import { Card } from '@/components/ui/card'
import { COLUMNS, headingOf, TEMPLATE_COLUMNS } from '@/lib/inventory/columns'

const EXPLAINED = [...TEMPLATE_COLUMNS, 'id' as const]

/** Columns with the same advice share a row. */
const GUIDE = [...new Set(EXPLAINED.map((column) => COLUMNS[column].advice))].map((advice) => {
  const columns = EXPLAINED.filter((column) => COLUMNS[column].advice === advice)
  return [columns.map(headingOf).join(', '), advice]
})

export function ColumnGuide() {
  return (
    <Card as="section">
      <h2 className="text-subheading">What goes in each column</h2>
      <p className="mt-1 text-sm text-muted">
        Columns can come in any order. In an update, an empty cell clears its field and a column that you
        leave out changes nothing.
      </p>
      <dl className="mt-3 divide-y text-sm">
        {GUIDE.map(([column, advice]) => (
          <div key={column} className="gap-4 py-2.5 last:pb-0 sm:flex">
            <dt className="shrink-0 font-semibold sm:w-44">{column}</dt>
            <dd className="text-ink-soft">{advice}</dd>
          </div>
        ))}
      </dl>
    </Card>
  )
}
