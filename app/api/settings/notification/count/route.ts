import { apiRoute } from '@/server/flows/api-route'
import { countBadges } from '@/server/flows/count-badges'

export const GET = apiRoute('GET /api/settings/notification/count', ({ runtime, member }) =>
  countBadges(runtime, member),
)
