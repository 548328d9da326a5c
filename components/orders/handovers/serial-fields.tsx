import { TextField } from '@/components/ui/fields/text-field'
import type { Order } from '@/lib/api/contracts/orders'
import type { HandoverKind } from '@/lib/orders/handovers'

/** What is typed for each listing, by its id. */
export type TypedSerials = Record<number, string>

export const serialNumbersOf = (typed: TypedSerials) =>
  Object.entries(typed).flatMap(([listingId, text]) =>
    text
      .split(',')
      .map((serial) => ({ listing_id: Number(listingId), serial: serial.trim() }))
      .filter(({ serial }) => serial !== ''),
  )

function serialsAtPickup({ handovers }: Order, listingId: number) {
  const recorded = handovers.flatMap(({ kind, serial_numbers }) => (kind === 'pickup' ? serial_numbers : []))
  return [
    ...new Set(recorded.filter(({ listing_id }) => listing_id === listingId).map(({ serial }) => serial)),
  ]
}

interface SerialFieldsProps {
  order: Order
  kind: HandoverKind
  value: TypedSerials
  onChange: (value: TypedSerials) => void
}

export function SerialFields({ order, kind, value, onChange }: SerialFieldsProps) {
  const gear = order.listings.filter(({ type }) => type === 'equipment')
  return gear.map(({ id, name }) => {
    const earlier = kind === 'return' ? serialsAtPickup(order, id) : []
    return (
      <TextField
        key={id}
        label={`Serial numbers${gear.length > 1 ? ` of ${name}` : ''} (optional)`}
        hint={earlier.length > 0 ? `At pickup: ${earlier.join(', ')}` : 'Put a comma between two or more.'}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        value={value[id] ?? ''}
        onChange={({ target }) => onChange({ ...value, [id]: target.value })}
        // A phone's Go key would send a record that cannot be changed, before its photos are taken.
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
    )
  })
}
