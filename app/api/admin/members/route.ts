import { apiRoute } from '@/server/flows/api-route'
import { findMembers } from '@/server/moderation'

export const GET = apiRoute('GET /api/admin/members', ({ runtime, query }) => findMembers(runtime, query))
