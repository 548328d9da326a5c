import type { Party } from '@/lib/orders/lifecycle'
import type { Member } from '@/server/accounts'
import { conflict } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { actOnOrder } from '../act-on-order'
import { announce } from '../announce'
import { changeAgreed } from '../notices/date-change-notices'
import { getOrder } from '../read-orders'
import { applyChange, dropChange } from './close-date-change'
import { changeActions, requireChange, updateChange, whyNotNow, type StoredChange } from './date-change'

type Answer = 'agree' | 'reject' | 'withdraw'

const LEADS_TO: Record<Answer, StoredChange['status'][]> = {
  agree: ['awaiting_payment', 'charging', 'applied'],
  reject: ['rejected'],
  withdraw: ['withdrawn'],
}

const isRepeat = (change: StoredChange, answer: Answer, by: Party) =>
  LEADS_TO[answer].includes(change.status) && (change.by === by) === (answer === 'withdraw')

export async function answerDateChange(
  runtime: Runtime,
  member: Member,
  { orderId, changeId }: { orderId: string; changeId: string },
  answer: Answer,
  { message }: { message?: string },
) {
  await actOnOrder(runtime, member, orderId, async (tx, order, by) => {
    const change = await requireChange(tx, orderId, changeId)
    if (isRepeat(change, answer, by)) return
    if (!changeActions(change, by).includes(answer)) throw conflict(whyNotNow(change))

    const author = { by, message }
    if (answer !== 'agree')
      return dropChange(runtime, tx, order, change, answer === 'reject' ? 'rejected' : 'withdrawn', author)
    if (change.differenceCents <= 0) return applyChange(runtime, tx, order, change, author)
    await updateChange(tx, change.id, { status: 'awaiting_payment' })
    await announce(runtime, tx, order, { ...author, type: 'DateChangeAgreed', notice: changeAgreed(change) })
  })
  return getOrder(runtime, member, orderId)
}
