import { apiRoute } from '@/server/flows/api-route'
import { changeNotificationSettings, readNotificationSettings } from '@/server/notifications'

export const GET = apiRoute('GET /api/settings/notifications', ({ runtime, member }) =>
  readNotificationSettings(runtime, member),
)

export const POST = apiRoute('POST /api/settings/notifications', ({ runtime, member, body }) =>
  changeNotificationSettings(runtime, member, body),
)
