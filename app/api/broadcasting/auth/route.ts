import { apiRoute } from '@/server/flows/api-route'
import { authoriseChannel } from '@/server/flows/authorise-socket'

export const POST = apiRoute('POST /api/broadcasting/auth', authoriseChannel)
