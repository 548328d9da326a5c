import { actAsCardsBank } from '@/server/demo'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/demo/dispute', ({ runtime, body }) => actAsCardsBank(runtime, body))
