import type { ReportReason } from '@/lib/admin/reports'
import type { Party } from '@/lib/orders/lifecycle'
import { fileReport } from '@/server/admin'
import { contactOperator } from '@/server/content'
import { addFavourite } from '@/server/favourites'
import { openOrderPartners } from '@/server/flows/open-order-partners'
import { markChatRead, sendMessage, startChat } from '@/server/messaging'
import type { Act } from '../story'

export const say =
  (by: Party, text: string): Act =>
  async (scene) => {
    const { runtime } = scene
    const { id } = await startChat(runtime, scene[by], scene[by === 'owner' ? 'renter' : 'owner'].id)
    await markChatRead(runtime, scene[by], id)
    await sendMessage(runtime, scene[by], id, { text }, openOrderPartners)
  }

export const favourite: Act = async ({ runtime, renter, items }) => {
  for (const { id } of items) await addFavourite(runtime, renter, id)
}

export const report =
  (reason: ReportReason, details: string): Act =>
  async ({ runtime, renter, items }) => {
    for (const { id } of items) await fileReport(runtime, renter, { subject: 'listing', id, reason, details })
  }

export const contact =
  (message: string): Act =>
  ({ runtime, renter: { firstName, lastName, email } }) =>
    contactOperator(runtime, new Request(runtime.config.siteUrl), {
      name: `${firstName} ${lastName}`,
      email,
      message,
    })
