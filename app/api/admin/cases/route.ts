import { apiRoute } from '@/server/flows/api-route'
import { listCases } from '@/server/orders'

export const GET = apiRoute('GET /api/admin/cases', ({ runtime, query }) => listCases(runtime, query.page))
