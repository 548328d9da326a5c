import { webhookRoute } from '@/server/flows/webhook-route'
import { receiveWebhook } from '@/server/payments'

export const POST = webhookRoute(receiveWebhook)
