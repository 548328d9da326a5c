import { z } from 'zod'
import { toWireDay, type Day } from '@/lib/calendar/day'
import type { Article } from '@/lib/content/article'
import type { Runtime } from '@/server/platform/runtime'
import { readFromService } from './content-service'
import { quoteFacts } from './quoted-facts'
import { DAY_LENGTH, readPosts } from './stored-articles'

type Post = Article & { publishedOn: Day }

const servicePosts = z.object({
  data: z.array(
    z.object({
      attributes: z.object({
        slug: z.string().regex(/^[\w-]+$/),
        title: z.string(),
        summary: z.string().nullish(),
        body: z.string(),
        publishedAt: z.iso.datetime({ offset: true }),
      }),
    }),
  ),
})

async function postsFromService(runtime: Runtime): Promise<Post[]> {
  const answer = await readFromService(
    runtime,
    '/posts?sort=publishedAt:desc&pagination[limit]=100',
    servicePosts,
  )
  return (answer?.data ?? []).map(({ attributes: { publishedAt, summary, ...post } }) => ({
    ...post,
    summary: summary ?? '',
    publishedOn: publishedAt.slice(0, DAY_LENGTH),
  }))
}

async function builtInPosts(runtime: Runtime): Promise<Post[]> {
  return (await readPosts(runtime)).flatMap(({ slug, words, isPublished, publishedOn }) =>
    isPublished && publishedOn ? [quoteFacts(runtime.config, { slug, ...words, publishedOn })] : [],
  )
}

/** Newest first. */
export async function listPosts(runtime: Runtime) {
  const posts = await (runtime.config.contentUrl ? postsFromService(runtime) : builtInPosts(runtime))
  return posts.toSorted((a, b) => b.publishedOn.localeCompare(a.publishedOn))
}

export const findPost = async (runtime: Runtime, slug: string) =>
  (await listPosts(runtime)).find((post) => post.slug === slug)

export async function queryPosts(
  runtime: Runtime,
  { slug, populate = '' }: { slug?: string; populate?: string },
) {
  const withBody = populate.split(',').some((part) => ['body', '*'].includes(part.trim()))
  return (await listPosts(runtime))
    .filter((post) => slug === undefined || post.slug === slug)
    .map(({ body, publishedOn, ...post }) => ({
      attributes: { ...post, published_on: toWireDay(publishedOn), body: withBody ? body : undefined },
    }))
}
