import { findOrders } from '@/server/admin'
import { apiRoute } from '@/server/flows/api-route'

export const GET = apiRoute('GET /api/admin/orders', ({ runtime, query }) => findOrders(runtime, query))
