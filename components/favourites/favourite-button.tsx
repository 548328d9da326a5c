'use client'

import type { ComponentProps } from 'react'
import { useFavourite } from '@/hooks/favourites/use-favourite'

export function FavouriteButton({ listingId, ...look }: { listingId: number } & ComponentProps<'button'>) {
  const { isFavourite, toggle } = useFavourite(listingId)
  return <button type="button" aria-pressed={isFavourite} onClick={toggle} {...look} />
}
