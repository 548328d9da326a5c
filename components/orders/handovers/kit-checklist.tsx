import { Button } from '@/components/ui/button'
import { Checkbox } from '@/components/ui/fields/checkbox'
import type { Order } from '@/lib/api/contracts/orders'
import { countOf } from '@/lib/text/count-of'

interface KitItem {
  key: string
  listingId: number
  name: string
  isAccessory: boolean
}

const withCount = (name: string, count: number) => (count > 1 ? `${count} × ${name}` : name)

/** Each piece of gear, followed by what comes with it. */
export const kitOf = (order: Order): KitItem[] =>
  order.listings.flatMap(({ id, type, name, quantity, kit }) =>
    [{ name, quantity: 1 }, ...kit]
      .map((item, index) => ({
        key: `${id}-${index}`,
        listingId: id,
        name: withCount(item.name, item.quantity * quantity),
        isAccessory: index > 0,
      }))
      .filter(({ isAccessory }) => isAccessory || type === 'equipment'),
  )

interface KitChecklistProps {
  items: KitItem[]
  ticked: string[]
  onChange: (ticked: string[]) => void
}

export function KitChecklist({ items, ticked, onChange }: KitChecklistProps) {
  const unticked = items.length - ticked.length
  return (
    <fieldset className="relative min-w-0">
      <legend className="pb-3 text-sm font-semibold">Tick what is there</legend>
      <div className="divide-y rounded-control border">
        {items.map(({ key, name, isAccessory }) => (
          <Checkbox
            key={key}
            label={<span className={isAccessory ? 'font-normal' : 'font-semibold'}>{name}</span>}
            className="px-4 wrap-anywhere [&_label]:w-full [&_label]:py-3.5"
            checked={ticked.includes(key)}
            onChange={({ target }) =>
              onChange(target.checked ? [...ticked, key] : ticked.filter((other) => other !== key))
            }
          />
        ))}
      </div>
      <div className="mt-1 flex min-h-touch items-center justify-between gap-3">
        <p aria-live="polite" className="text-sm text-muted">
          {unticked > 0
            ? `${countOf(unticked, 'item')} will be recorded as missing.`
            : 'Everything is there.'}
        </p>
        {unticked > 0 && (
          <Button
            variant="ghost"
            size="sm"
            className="shrink-0 text-accent"
            onClick={() => onChange(items.map(({ key }) => key))}
          >
            Tick all
          </Button>
        )}
      </div>
    </fieldset>
  )
}
