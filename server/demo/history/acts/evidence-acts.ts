import { eq } from 'drizzle-orm'
import type { ClaimForm } from '@/lib/api/contracts/orders-claims'
import { evidenceContracts, type HandoverForm } from '@/lib/api/contracts/orders-evidence'
import type { Party } from '@/lib/orders/lifecycle'
import { toCents } from '@/lib/pricing/money'
import { makeClaim, recordHandover, rejectClaim, replyToClaim, uploadOrderPhotos } from '@/server/orders'
import { claims } from '@/server/orders/tables'
import { onlyRow } from '@/server/platform/database/rows'
import { pictureFile } from '../../store-picture'
import { uploadRequest } from '../../upload-request'
import type { Act, Scene } from '../story'

const FIELD = evidenceContracts['POST /api/orders/{orderId}/photos'].files

/** Which view of the first item is photographed. */
type Photographed = { view?: number }

async function photograph(scene: Scene, by: Party, view?: number) {
  const picture = scene.items[0]?.pictures[0]
  if (!picture || view === undefined) return []
  // Another seed gives another backdrop than the listing's.
  const taken = { ...picture, view, seed: picture.seed + (by === 'owner' ? 1 : 2) }
  const request = uploadRequest(scene.runtime, FIELD, await pictureFile(taken))
  const uploaded = await uploadOrderPhotos(scene.runtime, scene[by], scene.orderId, request)
  return uploaded.map(({ id }) => id)
}

interface Details extends Photographed {
  note?: string
  /** Of the first item. */
  serial?: string
  /** The name of a piece of kit. */
  missing?: string
}

export const handOver =
  (by: Party, kind: HandoverForm['kind'], { note, serial, missing, view }: Details = {}): Act =>
  async (scene) =>
    recordHandover(scene.runtime, scene[by], scene.orderId, {
      kind,
      note,
      checklist: scene.items.flatMap((item) =>
        [item, ...item.kit].map(({ name }) => ({ listing_id: item.id, name, is_present: name !== missing })),
      ),
      serial_numbers: serial ? scene.items.slice(0, 1).map(({ id }) => ({ listing_id: id, serial })) : [],
      photos: await photograph(scene, by, view),
    })

export const claim =
  (kind: ClaimForm['kind'], dollars: number, reason: string, { view }: Photographed = {}): Act =>
  async (scene) =>
    makeClaim(scene.runtime, scene.owner, scene.orderId, {
      kind,
      amount: toCents(dollars),
      reason,
      photos: await photograph(scene, 'owner', view),
    })

export const answer =
  (by: Party, verb: 'reject' | 'reply', message: string, { view }: Photographed = {}): Act =>
  async (scene) => {
    const { runtime, orderId } = scene
    const { id: claimId } = onlyRow(await runtime.db.select().from(claims).where(eq(claims.orderId, orderId)))
    const photos = await photograph(scene, by, view)
    const send = verb === 'reject' ? rejectClaim : replyToClaim
    await send(runtime, scene[by], { orderId, claimId }, { message, photos })
  }
