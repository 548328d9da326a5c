import { Badge } from '@/components/ui/badge'
import { useSettings } from '@/hooks/ui/app-context'
import type { PreviewRow } from '@/lib/api/contracts/inventory'
import { quoted } from '@/lib/inventory/reading'
import { formatDollars } from '@/lib/pricing/money'

const ACTIONS = {
  create: { tone: 'success', label: 'New draft' },
  update: { tone: 'info', label: 'Update' },
  unchanged: { tone: 'neutral', label: 'Unchanged' },
  skip: { tone: 'danger', label: 'Problem' },
} as const

const NO_BREAK_SPACE = '\u00a0'

const shown = (value: string) => (value === '' ? 'empty' : quoted(value))

export function PreviewRowItem({ row, listing, action, errors, warnings, changes }: PreviewRow) {
  const { currency } = useSettings()
  const { name, price, deposit, quantity, location } = listing
  const facts = [
    `Row ${row}`,
    price && `${formatDollars(price, currency)} a day`,
    deposit && `${formatDollars(deposit, currency)} deposit`,
    quantity && `${quantity} in stock`,
    location && `${location.suburb} ${location.post_code}`,
  ].flatMap((fact) => (fact ? fact.replaceAll(' ', NO_BREAK_SPACE) : []))

  return (
    <li className="space-y-2 px-4 py-3 text-sm wrap-anywhere sm:px-6">
      <div className="flex items-start justify-between gap-3">
        <div className="min-w-0">
          <p className="line-clamp-2 text-base font-semibold">{name || 'No name'}</p>
          <p className="text-muted">{facts.join(' · ')}</p>
        </div>
        <Badge tone={ACTIONS[action].tone}>{ACTIONS[action].label}</Badge>
      </div>
      {errors.map((error) => (
        <p key={error} className="rounded-control bg-danger-soft px-3 py-2 text-ink-soft">
          {error}
        </p>
      ))}
      {changes.map(({ heading, from, to }) => (
        <p key={heading} className="text-ink-soft">
          <span className="font-semibold text-ink">{heading}</span>{' '}
          {shown(from) === shown(to) ? 'is reworded' : `from ${shown(from)} to ${shown(to)}`}
        </p>
      ))}
      {warnings.length > 0 && (
        <p className="rounded-control bg-warning-soft px-3 py-2 text-ink-soft">
          <span className="font-semibold text-ink">Before it can be published:</span> {warnings.join('. ')}.
        </p>
      )}
    </li>
  )
}
