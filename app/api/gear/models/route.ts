import { apiRoute } from '@/server/flows/api-route'
import { suggestModels } from '@/server/listings'

export const GET = apiRoute('GET /api/gear/models', ({ runtime, query }) => suggestModels(runtime, query))
