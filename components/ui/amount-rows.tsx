import clsx from 'clsx'
import { formatCents, type Currency } from '@/lib/pricing/money'

export interface AmountRow {
  label: string
  cents: number
  note?: string
  isTotal?: boolean
}

export function AmountRows({ rows, currency }: { rows: AmountRow[]; currency: Currency }) {
  return (
    <dl className="space-y-3 text-sm">
      {rows.map(({ label, cents, note, isTotal }) => (
        <div
          key={label}
          className={clsx(
            'flex justify-between gap-4',
            isTotal ? 'text-base font-bold not-first:border-t not-first:pt-3' : 'text-ink-soft',
          )}
        >
          <dt>
            {label}
            {note && <span className="mt-0.5 block text-xs font-normal text-muted">{note}</span>}
          </dt>
          <dd className="whitespace-nowrap tabular-nums">{formatCents(cents, currency)}</dd>
        </div>
      ))}
    </dl>
  )
}
