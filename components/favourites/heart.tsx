import { Icon } from '@/components/ui/icon'
import { FavouriteButton } from './favourite-button'

export const ROUND_BUTTON_STYLE =
  'grid size-9 place-items-center rounded-full bg-surface/90 shadow-card transition hover:bg-surface pointer-coarse:size-touch'

export function Heart({ listing }: { listing: { id: number; name: string } }) {
  return (
    <FavouriteButton
      listingId={listing.id}
      aria-label={`Favourite ${listing.name}`}
      className={`${ROUND_BUTTON_STYLE} aria-pressed:text-danger aria-pressed:*:fill-current`}
    >
      <Icon name="favourite" className="size-4.5" />
    </FavouriteButton>
  )
}
