import { webhookRoute } from '@/server/flows/webhook-route'
import { receiveAccountEvent } from '@/server/payments'

export const POST = webhookRoute(receiveAccountEvent)
