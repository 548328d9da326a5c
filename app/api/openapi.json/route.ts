import { openApiDocument } from '@/server/flows/openapi'
import { currentRuntime } from '@/server/platform/runtime'

export function GET() {
  const { apiBaseUrl, siteUrl, isDemo } = currentRuntime().config
  return Response.json(openApiDocument({ serverUrl: apiBaseUrl ?? siteUrl, withDemo: isDemo }))
}
