import { Disclosure } from '@/components/ui/disclosure'
import { TextArea } from '@/components/ui/fields/text-area'
import { TextField } from '@/components/ui/fields/text-field'
import type { VersionedEdit } from '@/hooks/admin/content/use-versioned-edit'
import type { EditableArticle } from '@/lib/api/contracts/admin-content'
import type { Facts } from '@/lib/content/facts'
import { CONTENT_LIMITS } from '@/lib/content/limits'
import { LIMITS } from '@/lib/site/limits'
import { slugify } from '@/lib/text/slug'

interface ArticleFieldsProps {
  edit: VersionedEdit<EditableArticle>
  facts: Facts
  isNew: boolean
}

export function ArticleFields({ edit, facts, isNew }: ArticleFieldsProps) {
  const bind = (field: 'title' | 'slug' | 'summary' | 'body') => ({
    ...edit.field(field),
    readOnly: edit.isSaving,
  })

  return (
    <>
      <TextField label="Title" maxLength={LIMITS.titleLength} {...bind('title')} />
      {isNew && (
        <TextField
          label="Address"
          prefix="/blog/"
          hint="Made from the title unless you type one. It cannot change later."
          placeholder={slugify(edit.value.title)}
          autoCapitalize="none"
          maxLength={CONTENT_LIMITS.slug}
          {...bind('slug')}
        />
      )}
      <TextArea label="Summary" rows={3} maxLength={CONTENT_LIMITS.summary} {...bind('summary')} />
      <TextArea
        label="Text"
        rows={16}
        hint="Markdown: ## Heading, **bold**, - list, [link](/help). HTML is shown as text."
        {...bind('body')}
      />
      <Disclosure summary="Facts that fill themselves in">
        <dl className="mt-2 divide-y">
          {Object.entries(facts).map(([name, value]) => (
            <div key={name} className="flex justify-between gap-4 py-1.5">
              <dt className="font-mono text-xs leading-5">{`{{${name}}}`}</dt>
              <dd className="text-right text-muted">{value}</dd>
            </div>
          ))}
        </dl>
      </Disclosure>
    </>
  )
}
