import { readBanner } from '@/server/content'
import { apiRoute } from '@/server/flows/api-route'

export const GET = apiRoute('GET /api/banner', async ({ runtime }) => ({
  attributes: { main_banner: await readBanner(runtime) },
}))
