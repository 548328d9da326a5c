import { listActions } from '@/server/audit'
import { apiRoute } from '@/server/flows/api-route'

export const GET = apiRoute('GET /api/admin/audit', ({ runtime, query }) => listActions(runtime, query))
