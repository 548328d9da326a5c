'use client'

import { SelectField } from '@/components/ui/fields/select-field'
import { Switch } from '@/components/ui/fields/switch'
import { TextField } from '@/components/ui/fields/text-field'
import { Form } from '@/components/ui/form'
import { Notice } from '@/components/ui/notice'
import { Panel } from '@/components/ui/panel'
import { useVersionedEdit } from '@/hooks/admin/content/use-versioned-edit'
import { useApi } from '@/hooks/ui/app-context'
import type { EditableBanner } from '@/lib/api/contracts/admin-content'
import { CONTENT_LIMITS } from '@/lib/content/limits'
import { BRAND_NAME } from '@/lib/site/brand'
import { ClashNotice } from './clash-notice'
import { SaveButtons } from './save-buttons'

interface BannerFormProps {
  banner: EditableBanner
  /** The published ones. */
  posts: { value: string; label: string }[]
}

export function BannerForm({ banner, posts }: BannerFormProps) {
  const api = useApi()
  const edit = useVersionedEdit({
    name: 'banner',
    stored: banner,
    send: (body) => api('POST /api/admin/content/banner', { body }),
  })
  const { value, latest } = edit
  const isPublished = (slug: string) => posts.some((post) => post.value === slug)

  return (
    <Panel title="Banner" description="The strip above the site’s header, which links to a post.">
      <Form {...edit.formProps} className="space-y-5">
        <ClashNotice edit={edit}>
          {latest.message} ({latest.is_shown ? `links to ${latest.slug}` : 'hidden'})
        </ClashNotice>
        {latest.is_shown && !isPublished(latest.slug) && (
          <Notice tone="warning">The banner is hidden, because its post is not published.</Notice>
        )}
        <fieldset disabled={edit.isSaving} className="grid min-w-0 gap-5 md:grid-cols-2">
          <TextField
            label="Message"
            hint={`It follows “The Launch of ${BRAND_NAME}.”`}
            maxLength={CONTENT_LIMITS.banner}
            {...edit.field('message')}
          />
          <SelectField
            label="Links to"
            className="min-w-0"
            placeholder="Choose a post"
            options={posts}
            {...edit.field('slug')}
            value={isPublished(value.slug) ? value.slug : ''}
          />
        </fieldset>
        <div className="flex flex-wrap items-center justify-between gap-4">
          <Switch
            label="Show the banner"
            checked={value.is_shown}
            onChange={({ target }) => edit.change({ is_shown: target.checked })}
          />
          <SaveButtons edit={edit} label="Save banner" />
        </div>
      </Form>
    </Panel>
  )
}
