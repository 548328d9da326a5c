import { noticeRoutes } from '@/lib/routes/notice-routes'
import { apiRoute } from '@/server/flows/api-route'
import { unsubscribe } from '@/server/notifications'
import { movedTo } from '@/server/platform/http/refusal'

export const GET = apiRoute('GET /api/unsubscribe/{key}/{topic}', ({ params }) => {
  throw movedTo(noticeRoutes.unsubscribe(params.key, params.topic))
})

export const POST = apiRoute('POST /api/unsubscribe/{key}/{topic}', ({ runtime, params }) =>
  unsubscribe(runtime, params),
)
