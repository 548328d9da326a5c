import { Icon } from '@/components/ui/icon'
import type { PublicListing } from '@/lib/api/contracts/listings'
import { ListingSection } from './listing-section'

export function ListingDescription({ listing }: { listing: PublicListing }) {
  if (listing.type === 'equipment') {
    const kit = listing.kit.map(({ name, quantity }) => (quantity > 1 ? `${quantity} × ${name}` : name))
    return (
      <>
        <Prose title="About this gear" text={listing.details} />
        <TickList title="In the kit" items={kit} />
      </>
    )
  }
  return (
    <>
      <Prose title="About this space" text={listing.overview} />
      <TickList title="Features" items={[...listing.specialist, ...listing.floor_plan]} />
      <TickList title="Amenities" items={listing.amenties} />
      <TickList title="Access" items={listing.access} />
      <Prose title="Parking" text={listing.parking} />
      <Prose title="House rules" text={listing.house_rules} />
    </>
  )
}

function Prose({ title, text }: { title: string; text: string }) {
  if (!text) return null
  return (
    <ListingSection title={title}>
      <p className="max-w-prose leading-relaxed whitespace-pre-line text-ink-soft">{text}</p>
    </ListingSection>
  )
}

function TickList({ title, items }: { title: string; items: string[] }) {
  if (items.length === 0) return null
  return (
    <ListingSection title={title}>
      <ul className="grid gap-x-6 gap-y-3 text-ink-soft sm:grid-cols-2">
        {items.map((item, index) => (
          <li key={index} className="flex gap-3 wrap-anywhere">
            <Icon name="tick-02" className="mt-0.5 stroke-2 text-accent" />
            {item}
          </li>
        ))}
      </ul>
    </ListingSection>
  )
}
