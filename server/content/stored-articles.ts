import { eq } from 'drizzle-orm'
import type { EditableArticle } from '@/lib/api/contracts/admin-content'
import { toWireDay, type Day } from '@/lib/calendar/day'
import type { Article, InformationPage } from '@/lib/content/article'
import { findRow } from '@/server/platform/database/rows'
import type { Runtime } from '@/server/platform/runtime'
import { quoteFacts } from './quoted-facts'
import { readArticle, readArticles } from './read-articles'
import { articles } from './tables'

export const DAY_LENGTH = 'YYYY-MM-DD'.length

export type Words = Omit<Article, 'slug'>
type Row = typeof articles.$inferSelect

/** A post or page as it stands: the operator's row over the shipped file. */
export interface StoredArticle extends Row {
  words: Words
  shipped: Words | null
}

export const isSameWords = (one: Words, other: Words | null) =>
  one.title === other?.title && one.summary === other.summary && one.body === other.body

function overlay(kind: Row['kind'], file: Article, publishedOn: Day | null, row?: Row): StoredArticle {
  const { slug, ...shipped } = file
  const untouched = { kind, slug, isPublished: true, publishedOn, version: 0 }
  return { ...untouched, ...row, words: row?.words ?? shipped, shipped }
}

/** Unpublished ones too. A shipped post's file is named for its day and then its slug. */
export async function readPosts(runtime: Runtime): Promise<StoredArticle[]> {
  const rows = await runtime.db
    .select()
    .from(articles)
    .where(eq(articles.kind, 'post'))
    .orderBy(articles.slug)
  const shipped = (await readArticles(runtime, 'posts')).map((file) => {
    const slug = file.slug.slice(DAY_LENGTH + 1)
    const row = rows.find((candidate) => candidate.slug === slug)
    return overlay('post', { ...file, slug }, file.slug.slice(0, DAY_LENGTH), row)
  })
  const written = rows.flatMap(({ words, ...row }) =>
    words && !shipped.some(({ slug }) => slug === row.slug) ? [{ ...row, words, shipped: null }] : [],
  )
  return [...written, ...shipped]
}

export async function readPage(runtime: Runtime, slug: InformationPage) {
  const row = await findRow(runtime.db, articles, eq(articles.kind, 'page'), eq(articles.slug, slug))
  return overlay('page', await readArticle(runtime, 'pages', slug), null, row)
}

export async function readInformationPage(runtime: Runtime, slug: InformationPage): Promise<Article> {
  const { words } = await readPage(runtime, slug)
  return quoteFacts(runtime.config, { slug, ...words })
}

export const presentArticle = ({ words, shipped, ...article }: StoredArticle): EditableArticle => ({
  ...words,
  slug: article.slug,
  version: article.version,
  is_published: article.isPublished,
  published_on: article.publishedOn && toWireDay(article.publishedOn),
  original: isSameWords(words, shipped) ? null : shipped,
})
