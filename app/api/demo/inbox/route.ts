import { readInbox } from '@/server/demo'
import { apiRoute } from '@/server/flows/api-route'

export const GET = apiRoute('GET /api/demo/inbox', ({ runtime, query }) => readInbox(runtime, query.to))
