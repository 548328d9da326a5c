import { Icon } from '@/components/ui/icon'
import { FavouriteButton } from './favourite-button'

/** The disc is small, to leave the photo in view. What a finger can press reaches beyond it. */
export const ROUND_BUTTON_STYLE =
  'relative grid size-8 place-items-center rounded-full bg-surface/90 shadow-card transition after:absolute after:-inset-1.5 hover:bg-surface'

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
