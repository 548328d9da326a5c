import { findMembers } from '@/server/admin'
import { apiRoute } from '@/server/flows/api-route'

export const GET = apiRoute('GET /api/admin/members', ({ runtime, query }) => findMembers(runtime, query))
