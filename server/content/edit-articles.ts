import { eq } from 'drizzle-orm'
import { todayIn } from '@/lib/calendar/day'
import type { InformationPage } from '@/lib/content/article'
import { findUnknownFact } from '@/lib/content/facts'
import { DEFAULT_TIME_ZONE } from '@/lib/places/default-location'
import { slugify } from '@/lib/text/slug'
import type { Member } from '@/server/accounts'
import { recordAction } from '@/server/audit'
import { conflict, invalid, notFound } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { BANNER_KEY } from './banner'
import { refuseWithContentService } from './content-service'
import { factsOf, quoteFacts } from './quoted-facts'
import { isSameWords, presentArticle, readPage, readPosts } from './stored-articles'
import type { StoredArticle, Words } from './stored-articles'
import { articles } from './tables'

type Edit = Words & { is_published: boolean; version: number }

function requireKnownFacts({ config }: Runtime, words: Words) {
  for (const [field, text] of Object.entries(words)) {
    const unknown = findUnknownFact(factsOf(config), text)
    if (unknown) throw invalid(field, `${unknown} is not a fact that the site can fill in`)
  }
}

function actionOf({ kind, version, shipped, isPublished }: StoredArticle, isPublishedNow: boolean) {
  if (isPublishedNow !== isPublished) return isPublishedNow ? 'Published a post' : 'Unpublished a post'
  return version === 0 && !shipped ? 'Drafted a post' : `Edited a ${kind}`
}

async function save(runtime: Runtime, operator: Member, before: StoredArticle, edit: Edit) {
  const { kind, slug, shipped } = before
  const words = { title: edit.title, summary: edit.summary, body: edit.body }
  requireKnownFacts(runtime, words)

  const today = todayIn(DEFAULT_TIME_ZONE, runtime.clock.now())
  const changes = {
    words: isSameWords(words, shipped) ? null : words,
    isPublished: edit.is_published,
    publishedOn: before.publishedOn ?? (kind === 'post' && edit.is_published ? today : null),
    version: before.version + 1,
  }
  const stale = conflict(`Another operator saved this ${kind} while you were editing it`)
  if (edit.version !== before.version) throw stale

  await runtime.db.transaction(async (tx) => {
    const saved = await tx
      .insert(articles)
      .values({ kind, slug, ...changes })
      .onConflictDoUpdate({
        target: [articles.kind, articles.slug],
        set: changes,
        setWhere: eq(articles.version, before.version),
      })
      .returning({ slug: articles.slug })
    if (saved.length === 0) throw stale

    const label = quoteFacts(runtime.config, { slug, ...words }).title
    const subject = { type: 'content', id: `${kind}/${slug}`, label } as const
    await recordAction(runtime, tx, operator, { action: actionOf(before, edit.is_published), subject })
    // The banner shows only while its post is published.
    if (kind === 'post') await runtime.memo.forget(tx, BANNER_KEY)
  })
  return presentArticle({ ...before, ...changes, words })
}

const findStoredPost = async (runtime: Runtime, slug: string) =>
  (await readPosts(runtime)).find((post) => post.slug === slug)

export async function createPost(
  runtime: Runtime,
  operator: Member,
  post: Omit<Edit, 'version'> & { slug?: string },
) {
  refuseWithContentService(runtime)
  const slug = post.slug ?? slugify(post.title)
  if (!slug) throw invalid('slug', 'Give the post an address')
  if (await findStoredPost(runtime, slug)) throw invalid('slug', 'Another post has this address')

  const unsaved = { slug, words: post, shipped: null, isPublished: false, publishedOn: null, version: 0 }
  return save(runtime, operator, { kind: 'post', ...unsaved }, { ...post, version: 0 })
}

export async function editPost(runtime: Runtime, operator: Member, slug: string, edit: Edit) {
  refuseWithContentService(runtime)
  const post = await findStoredPost(runtime, slug)
  if (!post) throw notFound('This post')
  return save(runtime, operator, post, edit)
}

export const editPage = async (
  runtime: Runtime,
  operator: Member,
  slug: InformationPage,
  edit: Omit<Edit, 'is_published'>,
) => save(runtime, operator, await readPage(runtime, slug), { ...edit, is_published: true })
