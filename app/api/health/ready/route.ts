import { checkReadiness } from '@/server/flows/check-readiness'
import { apiRoute } from '@/server/flows/api-route'

export const GET = apiRoute('GET /api/health/ready', ({ runtime }) => checkReadiness(runtime))
