import { LIMITS } from '@/lib/site/limits'
import { cleanLine } from '@/lib/text/clean-text'
import type { Member } from '@/server/accounts'
import type { Runtime } from '@/server/platform/runtime'
import { createDraft } from './create-draft'
import { requireOwnListing } from './listing'
import { requireUnbarred } from './publishing-bar'
import { readForm } from './read-form'

const SUFFIX = ' (copy)'

/** Cleaned after cutting, which may leave half an emoji. */
const nameOfCopy = (name: string) => cleanLine(name.slice(0, LIMITS.titleLength - SUFFIX.length)) + SUFFIX

/** Gives the id of a new draft. It stands for another item, so its calendar starts empty. */
export const duplicateListing = (runtime: Runtime, owner: Member, id: number): Promise<number> =>
  runtime.db.transaction(async (tx) => {
    const original = await requireOwnListing(tx, owner.id, id)
    await requireUnbarred(tx, original)
    const form = await readForm(tx, original)
    const fields = { ...form, name: nameOfCopy(original.name), photos: form.photos.map((photo) => photo.id) }
    return (await createDraft(runtime, tx, owner, { type: original.type, fields })).listing.id
  })
