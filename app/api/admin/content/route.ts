import { readEditableContent } from '@/server/content'
import { apiRoute } from '@/server/flows/api-route'

export const GET = apiRoute('GET /api/admin/content', ({ runtime }) => readEditableContent(runtime))
