import { z } from 'zod'
import { SelectField } from '@/components/ui/fields/select-field'
import { TextField } from '@/components/ui/fields/text-field'
import { FormDialog } from '@/components/ui/form-dialog'
import { useCategoryChange } from '@/hooks/admin/content/use-category-change'
import { useField, useForm } from '@/hooks/ui/use-form'
import type { EditableCategory } from '@/lib/api/contracts/admin-content'
import { CONTENT_LIMITS } from '@/lib/content/limits'
import { requiredWords } from '@/lib/forms/rules'
import type { ListingType } from '@/lib/listings/listing'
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

const schema = z.object({
  title: requiredWords('Give the category a name'),
  parent_id: z.number().nullable(),
  icon: z.string(),
})

export function CategoryDialog({ target, categories, icons, onClose }: CategoryDialogProps) {
  const category = typeof target === 'string' ? undefined : target
  const type = typeof target === 'string' ? target : target.type
  const form = useForm({
    schema,
    defaultValues: {
      title: category?.title ?? '',
      parent_id: category?.parent_id ?? null,
      icon: category?.icon ?? 'package',
    },
  })
  const parent = useField(form, 'parent_id')
  const icon = useField(form, 'icon')
  const change = useCategoryChange()

  const hasChildren = categories.some(({ parent_id }) => parent_id === category?.id)
  const parents = categories.filter(
    (other) => other.type === type && other.parent_id === null && other.id !== category?.id,
  )

  const save = (fields: z.output<typeof schema>) =>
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
      form={form}
      onSubmit={save}
      isPending={change.isPending}
      error={change.error}
    >
      <TextField
        label="Name"
        hint={category && `Its address stays ${routes.category(category.slug)}`}
        maxLength={CONTENT_LIMITS.category}
        {...form.field('title')}
      />
      {type && !hasChildren && (
        <SelectField
          label="Under"
          placeholder="Nothing: it is at the top level"
          options={parents.map(({ id, title }) => ({ value: id, label: title }))}
          {...parent}
          value={parent.value ?? ''}
          onChange={({ target: { value } }) => parent.onChange(value ? Number(value) : null)}
        />
      )}
      {parent.value === null && <IconChoice icons={icons} {...icon} />}
      {category && type && (
        <RemoveCategory category={category} hasChildren={hasChildren} onRemoved={onClose} />
      )}
    </FormDialog>
  )
}
