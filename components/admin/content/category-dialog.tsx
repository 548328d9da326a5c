import { useState } from 'react'
import { SelectField } from '@/components/ui/fields/select-field'
import { TextField } from '@/components/ui/fields/text-field'
import { FormDialog } from '@/components/ui/form-dialog'
import { useCategoryChange } from '@/hooks/admin/content/use-category-change'
import type { EditableCategory } from '@/lib/api/contracts/admin-content'
import { CONTENT_LIMITS } from '@/lib/content/limits'
import type { ListingType } from '@/lib/listings/fields'
import { routes } from '@/lib/routes/routes'
import { IconChoice } from './icon-choice'
import { RemoveCategory } from './remove-category'

/** A category as it was when the dialog opened, or the kind of one to add. */
export type CategoryTarget = EditableCategory | ListingType

interface CategoryDialogProps {
  target: CategoryTarget
  categories: EditableCategory[]
  icons: string[]
  onClose: () => void
}

export function CategoryDialog({ target, categories, icons, onClose }: CategoryDialogProps) {
  const category = typeof target === 'string' ? undefined : target
  const type = typeof target === 'string' ? target : target.type
  const [fields, setFields] = useState({
    title: category?.title ?? '',
    parent_id: category?.parent_id ?? null,
    icon: category?.icon ?? 'package',
  })
  const change = useCategoryChange()

  const hasChildren = categories.some(({ parent_id }) => parent_id === category?.id)
  const parents = categories.filter(
    (other) => other.type === type && other.parent_id === null && other.id !== category?.id,
  )

  const save = () =>
    change.mutate(
      (api) =>
        typeof target === 'string'
          ? api('POST /api/admin/categories', { body: { ...fields, type: target } })
          : api('POST /api/admin/categories/{id}', {
              params: { id: target.id },
              body: { ...fields, version: target.version },
            }),
      { onSuccess: onClose },
    )

  return (
    <FormDialog
      open
      onClose={onClose}
      title={category ? `Edit ${category.title}` : 'Add a category'}
      submitLabel={category ? 'Save' : 'Add category'}
      onSubmit={save}
      isPending={change.isPending}
      error={change.error}
    >
      <TextField
        label="Name"
        hint={category && `Its address stays ${routes.category(category.slug)}`}
        maxLength={CONTENT_LIMITS.category}
        value={fields.title}
        onChange={({ target: { value } }) => setFields({ ...fields, title: value })}
      />
      {type && !hasChildren && (
        <SelectField
          label="Under"
          placeholder="Nothing: it is at the top level"
          options={parents.map(({ id, title }) => ({ value: id, label: title }))}
          value={fields.parent_id ?? ''}
          onChange={({ target: { value } }) =>
            setFields({ ...fields, parent_id: value ? Number(value) : null })
          }
        />
      )}
      {fields.parent_id === null && (
        <IconChoice icons={icons} value={fields.icon} onChange={(icon) => setFields({ ...fields, icon })} />
      )}
      {category && type && (
        <RemoveCategory category={category} hasChildren={hasChildren} onRemoved={onClose} />
      )}
    </FormDialog>
  )
}
