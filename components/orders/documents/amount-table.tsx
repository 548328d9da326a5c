import clsx from 'clsx'
import type { AmountRow } from '@/lib/orders/documents/amount-row'
import { formatCents, type Currency } from '@/lib/pricing/money'

const LOOKS = { plain: '', aside: 'text-muted', sum: 'border-t font-bold' }

export function AmountTable({ rows, currency }: { rows: AmountRow[]; currency: Currency }) {
  return (
    <table className="w-full">
      <tbody>
        {rows.map(({ label, detail, cents, look = 'plain' }, index) => (
          <tr key={index} className={clsx('break-inside-avoid align-top', LOOKS[look])}>
            <th scope="row" className="py-2 pr-4 text-left [font-weight:inherit] wrap-anywhere print:py-1.5">
              {label} {detail && <span className="block text-xs font-normal text-muted">{detail}</span>}
            </th>
            <td className="py-2 text-right whitespace-nowrap tabular-nums print:py-1.5">
              {formatCents(cents, currency)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
