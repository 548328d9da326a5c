import { attachCertificate, serveCertificate } from '@/server/accounts'
import { apiRoute } from '@/server/flows/api-route'

export const GET = apiRoute('GET /api/settings/insurance/certificate', ({ runtime, member }) =>
  serveCertificate(runtime, member),
)

export const POST = apiRoute('POST /api/settings/insurance/certificate', ({ runtime, member, request }) =>
  attachCertificate(runtime, member, request),
)
