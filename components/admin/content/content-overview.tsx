import { ButtonLink } from '@/components/ui/button-link'
import { Notice } from '@/components/ui/notice'
import { Panel } from '@/components/ui/panel'
import type { EditableArticle, EditableBanner } from '@/lib/api/contracts/admin-content'
import { fillFacts, type Facts } from '@/lib/content/facts'
import { adminRoutes } from '@/lib/routes/admin-routes'
import { ArticleList } from './article-list'
import { BannerForm } from './banner-form'

interface ContentOverviewProps {
  banner: EditableBanner
  posts: EditableArticle[]
  pages: EditableArticle[]
  facts: Facts
  hasContentService: boolean
}

export function ContentOverview({ banner, posts, pages, facts, hasContentService }: ContentOverviewProps) {
  const pageList = (
    <Panel title="Information pages">
      <ArticleList articles={pages} facts={facts} editorOf={adminRoutes.page} />
    </Panel>
  )
  if (hasContentService) {
    return (
      <>
        <Notice title="The banner and blog come from your content service">
          CONTENT_URL is set, so edit them there. A change shows on the site within a minute.
        </Notice>
        {pageList}
      </>
    )
  }

  const published = posts.filter(({ is_published }) => is_published)
  const newPost = (
    <ButtonLink href={adminRoutes.newPost} variant="secondary" size="sm" icon="add-01">
      New post
    </ButtonLink>
  )
  return (
    <>
      <BannerForm
        banner={banner}
        posts={published.map(({ slug, title }) => ({ value: slug, label: fillFacts(facts, title) }))}
      />
      <div className="grid items-start gap-6 xl:grid-cols-2">
        <Panel title="Blog" action={newPost} description={posts.length === 0 && 'No posts yet.'}>
          <ArticleList articles={posts} facts={facts} editorOf={adminRoutes.post} />
        </Panel>
        {pageList}
      </div>
    </>
  )
}
