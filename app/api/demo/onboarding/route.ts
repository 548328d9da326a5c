import { finishSandboxOnboarding } from '@/server/demo'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/demo/onboarding', ({ runtime, body }) =>
  finishSandboxOnboarding(runtime, body.link_id, body.outcome, body.bank),
)
