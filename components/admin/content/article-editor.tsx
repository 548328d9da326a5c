'use client'

import { Breadcrumbs } from '@/components/ui/breadcrumbs'
import { Button } from '@/components/ui/button'
import { ButtonLink } from '@/components/ui/button-link'
import { Switch } from '@/components/ui/fields/switch'
import { Form } from '@/components/ui/form'
import { PageHeading } from '@/components/ui/page-heading'
import { useVersionedEdit } from '@/hooks/admin/content/use-versioned-edit'
import { useApi } from '@/hooks/ui/app-context'
import { useGoTo } from '@/hooks/ui/use-go-to'
import type { EditableArticle } from '@/lib/api/contracts/admin-content'
import type { InformationPage } from '@/lib/content/article'
import type { Facts } from '@/lib/content/facts'
import { adminRoutes } from '@/lib/routes/admin-routes'
import { routes } from '@/lib/routes/routes'
import { ArticleFields } from './article-fields'
import { ArticlePreview } from './article-preview'
import { ClashNotice } from './clash-notice'
import { SaveButtons } from './save-buttons'

const NEW_POST: EditableArticle = {
  ...{ slug: '', title: '', summary: '', body: '' },
  ...{ version: 0, is_published: false, published_on: null, original: null },
}

interface ArticleEditorProps {
  /** Left out for a new post. */
  article?: EditableArticle
  /** Left out for a post. */
  page?: InformationPage
  facts: Facts
}

export function ArticleEditor({ article, page, facts }: ArticleEditorProps) {
  const api = useApi()
  const goTo = useGoTo()
  const kind = page ? 'page' : 'post'
  const edit = useVersionedEdit({
    name: `${kind}/${article?.slug ?? ''}`,
    stored: article ?? NEW_POST,
    send({ slug, title, summary, body: text, is_published, version }) {
      const body = { title, summary, body: text, is_published, version }
      if (page) return api('POST /api/admin/content/pages/{slug}', { params: { slug: page }, body })
      if (article) return api('POST /api/admin/content/posts/{slug}', { params: { slug }, body })
      return api('POST /api/admin/content/posts', { body: { ...body, slug } })
    },
    onSaved: article ? undefined : ({ slug }) => goTo(adminRoutes.post(slug), 'replace'),
  })
  const { value, latest } = edit
  const { original } = latest
  const heading = article ? `Edit ${kind}` : 'New post'
  const publicPath = page ? routes.information(page) : routes.post(latest.slug)

  return (
    <div className="space-y-6">
      <div>
        <Breadcrumbs items={[{ label: 'Content', href: adminRoutes.content }, { label: heading }]} />
        <PageHeading
          title={heading}
          action={
            latest.is_published && (
              <ButtonLink href={publicPath} variant="secondary" size="sm" icon="view">
                View on the site
              </ButtonLink>
            )
          }
        />
      </div>
      <ClashNotice edit={edit}>
        {[latest.title, latest.summary, latest.body, !latest.is_published && '(Not published)']
          .filter(Boolean)
          .join('\n\n')}
      </ClashNotice>
      <div className="grid items-start gap-8 xl:grid-cols-2">
        <Form {...edit.formProps} className="min-w-0 space-y-5">
          <ArticleFields edit={edit} facts={facts} isNew={!article} />
          {!page && (
            <Switch
              label="Published"
              hint={
                value.is_published
                  ? 'Once saved, anyone can read it.'
                  : 'Once saved, only operators can read it.'
              }
              checked={value.is_published}
              onChange={({ target }) => edit.change({ is_published: target.checked })}
            />
          )}
          <div className="flex flex-wrap justify-between gap-3">
            <SaveButtons edit={edit} label={`Save ${kind}`} />
            {original && !edit.isChanged && (
              <Button variant="ghost" onClick={() => edit.change(original)}>
                Load the original text
              </Button>
            )}
          </div>
        </Form>
        <ArticlePreview article={value} facts={facts} />
      </div>
    </div>
  )
}
