import type { Metadata } from 'next'
import { PostList } from '@/components/content/post-list'
import { Container } from '@/components/ui/container'
import { PageHeading } from '@/components/ui/page-heading'
import { routes } from '@/lib/routes/routes'
import { listPosts } from '@/server/content'
import { pageContext } from '@/server/flows/page-context'

const TITLE = 'Blog'
const DESCRIPTION = 'Practical notes on renting and lending photo and video gear.'

export const metadata: Metadata = {
  title: TITLE,
  description: DESCRIPTION,
  alternates: { canonical: routes.blog },
}

export default async function BlogPage() {
  const { runtime } = await pageContext()
  return (
    <Container size="narrow" className="space-y-8 py-10 lg:py-16">
      <PageHeading title={TITLE} description={DESCRIPTION} />
      <PostList posts={await listPosts(runtime)} />
    </Container>
  )
}
