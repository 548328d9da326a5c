import { notFound } from 'next/navigation'
import { cache } from 'react'
import { cityAt } from '@/lib/search/top-cities'
import { pageContext } from '@/server/flows/page-context'
import { countListingsInCity } from '@/server/search'

/** A city has pages only while it has listings. */
export const readCity = cache(async (slug: string) => {
  const { db } = (await pageContext()).runtime
  const city = cityAt(slug) ?? notFound()
  const counts = await countListingsInCity(db, city)
  return counts.size > 0 ? { db, city, counts } : notFound()
})
