import { AppLink } from '@/components/ui/app-link'
import { QuantityStepper } from '@/components/ui/fields/quantity-stepper'
import { IconButton } from '@/components/ui/icon-button'
import { Notice } from '@/components/ui/notice'
import { useDeleteLine, useSetQuantity } from '@/hooks/cart/use-cart-changes'
import { messageOf } from '@/lib/api/api-error'
import type { CartGroup } from '@/lib/api/contracts/cart'
import { formatDollars } from '@/lib/pricing/money'
import { routes } from '@/lib/routes/routes'
import { LinePicture } from './line-picture'
import { NextFreeDates } from './next-free-dates'

interface CartLineProps {
  group: CartGroup
  line: CartGroup['listings'][number]
}

export function CartLine({ group, line }: CartLineProps) {
  const setQuantity = useSetQuantity(group, line.id)
  const deleteLine = useDeleteLine(group, line.id)
  const isBusy = setQuantity.isPending || deleteLine.isPending
  const problem = setQuantity.isError ? messageOf(setQuantity.error) : line.problem
  const freeDates = line.problem ? group.next_free_dates : null

  return (
    <li className="space-y-3 py-5" aria-busy={isBusy}>
      <div className="flex gap-4">
        <LinePicture photo={line.photo} className="w-24 sm:w-36" />
        <div className="flex min-w-0 flex-1 flex-col">
          <h3 className="font-semibold wrap-anywhere">
            <AppLink href={routes.listing(line)} className="line-clamp-3 hover:underline">
              {line.name}
            </AppLink>
          </h3>
          <p className="mt-1 flex flex-wrap gap-x-2 text-sm text-muted">
            <span>{formatDollars(line.price, group.currency)} a day before the fee</span>{' '}
            {line.is_deposit && <span>+ {formatDollars(line.deposit, group.currency)} deposit</span>}
          </p>
          <div className="mt-auto flex items-center pt-3">
            {line.type === 'equipment' && (
              <QuantityStepper
                label={`Quantity of ${line.name}`}
                hideLabel
                value={setQuantity.isPending ? setQuantity.variables : line.quantity}
                disabled={isBusy}
                onChange={(quantity) => setQuantity.mutate(quantity)}
              />
            )}
            <IconButton
              icon="delete-02"
              label={`Delete ${line.name}`}
              size="sm"
              disabled={isBusy}
              onClick={() => deleteLine.mutate()}
              className="ml-auto text-muted hover:text-danger"
            />
          </div>
        </div>
      </div>
      {problem && (
        <Notice tone="warning" action={freeDates && <NextFreeDates group={group} dates={freeDates} />}>
          {problem}
        </Notice>
      )}
    </li>
  )
}
