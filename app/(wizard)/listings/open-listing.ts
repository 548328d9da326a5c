import { notFound, redirect } from 'next/navigation'
import { idInPath } from '@/lib/api/fields'
import { LISTING_TYPES } from '@/lib/listings/listing'
import { MANAGED_KINDS, routes } from '@/lib/routes/routes'
import { readListingToEdit } from '@/server/flows/edit-listing'
import { memberPageContext } from '@/server/flows/page-context'
import { categoryTree } from '@/server/listings'
import { isRefusal } from '@/server/platform/http/refusal'

const KINDS = new Set([...LISTING_TYPES, ...Object.values(MANAGED_KINDS)])

/** The id decides which form opens, whatever kind the address names. Without one, the owner picks from their list. */
export async function openListing(kind: string, idText: string | undefined) {
  if (!KINDS.has(kind)) notFound()
  const { runtime, member } = await memberPageContext()
  if (idText === undefined) redirect(routes.listings)

  const id = idInPath.safeParse(idText).data ?? notFound()
  const listing = await readListingToEdit(runtime, member, id).catch((error: unknown) => {
    if (isRefusal(error)) notFound()
    throw error
  })
  return { listing, categories: await categoryTree(runtime.db, listing.type) }
}
