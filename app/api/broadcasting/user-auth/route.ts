import { apiRoute } from '@/server/flows/api-route'
import { signInToPusher } from '@/server/flows/authorise-socket'

export const POST = apiRoute('POST /api/broadcasting/user-auth', signInToPusher)
