import { enterSandboxCard } from '@/server/demo'
import { apiRoute } from '@/server/flows/api-route'

export const POST = apiRoute('POST /api/demo/pay', ({ runtime, body }) => enterSandboxCard(runtime, body))
