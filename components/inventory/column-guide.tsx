import { Card } from '@/components/ui/card'
import { MIN_DESCRIPTION_LENGTH } from '@/lib/listings/field-checks'

const GUIDE = [
  ['Name', 'The listing’s title, and all that a draft needs.'],
  ['Category', 'Such as Cameras or Zoom lenses. The Excel template lists them all.'],
  ['Brand, Model', 'Such as Sony and FX3.'],
  ['Quantity', 'How many you can rent out at once.'],
  ['Condition', 'New, Excellent, Good or Fair.'],
  ['Price', 'Whole dollars a day.'],
  ['Deposit', 'Whole dollars, or empty for none.'],
  ['Replacement value', 'Whole dollars.'],
  ['Suburb, Postcode', 'Where it is picked up.'],
  ['Details', `At least ${MIN_DESCRIPTION_LENGTH} characters, without contact details.`],
  ['ID', 'From an export. Without one, a row updates your listing of the same name, or makes a draft.'],
]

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
