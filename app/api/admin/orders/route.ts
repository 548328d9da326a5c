import { apiRoute } from '@/server/flows/api-route'
import { findOrders } from '@/server/moderation'

export const GET = apiRoute('GET /api/admin/orders', ({ runtime, query }) => findOrders(runtime, query))
