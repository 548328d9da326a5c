import { INFORMATION_PAGES } from '@/lib/content/article'
import type { Runtime } from '@/server/platform/runtime'
import { readEditableBanner } from './banner'
import { presentArticle, readPage, readPosts, type StoredArticle } from './stored-articles'

const NEVER_PUBLISHED = '9999'

const dayOf = ({ publishedOn }: StoredArticle) => publishedOn ?? NEVER_PUBLISHED

/** Drafts come first, then the newest posts. */
export async function readEditableContent(runtime: Runtime) {
  const [banner, posts, pages] = await Promise.all([
    readEditableBanner(runtime),
    readPosts(runtime),
    Promise.all(INFORMATION_PAGES.map((slug) => readPage(runtime, slug))),
  ])
  return {
    banner,
    posts: posts.toSorted((a, b) => dayOf(b).localeCompare(dayOf(a))).map(presentArticle),
    pages: pages.map(presentArticle),
  }
}
