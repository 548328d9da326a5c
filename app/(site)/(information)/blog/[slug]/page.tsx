import type { Metadata } from 'next'
import { notFound } from 'next/navigation'
import { cache } from 'react'
import { ArticleView } from '@/components/content/article-view'
import { PostList } from '@/components/content/post-list'
import { Breadcrumbs } from '@/components/ui/breadcrumbs'
import { formatDay } from '@/lib/calendar/format-day'
import type { RouteProps } from '@/lib/routes/route-props'
import { routes } from '@/lib/routes/routes'
import { findPost, listPosts } from '@/server/content'
import { pageContext } from '@/server/flows/page-context'

const FURTHER_POSTS = 2

const postAt = cache(
  async (slug: string) => (await findPost((await pageContext()).runtime, slug)) ?? notFound(),
)

export async function generateMetadata({ params }: RouteProps<'slug'>): Promise<Metadata> {
  const { slug, title, summary } = await postAt((await params).slug)
  return { title, description: summary, alternates: { canonical: routes.post(slug) } }
}

export default async function PostPage({ params }: RouteProps<'slug'>) {
  const post = await postAt((await params).slug)
  const trail = [{ label: 'Blog', href: routes.blog }, { label: formatDay(post.publishedOn) }]
  const others = (await listPosts((await pageContext()).runtime)).filter(({ slug }) => slug !== post.slug)

  return (
    <ArticleView
      article={post}
      above={<Breadcrumbs items={trail} className="mb-2" />}
      below={
        others.length > 0 && (
          <section>
            <h2 className="mb-4 text-heading">Keep reading</h2>
            <PostList posts={others.slice(0, FURTHER_POSTS)} headingAs="h3" />
          </section>
        )
      }
    />
  )
}
