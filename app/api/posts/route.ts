import { queryPosts } from '@/server/content'
import { apiRoute } from '@/server/flows/api-route'

export const GET = apiRoute('GET /api/posts', async ({ runtime, query }) => ({
  data: await queryPosts(runtime, query),
}))
