import clsx from 'clsx'
import { Chip, CHOICE_INPUT_STYLE, CHOICE_STYLE } from '@/components/ui/chip'
import { FieldMessages, labelStyle, useFieldControl } from '@/components/ui/fields/field'
import { CategoryIcon } from '@/components/ui/icon'
import { useListingField, useListingForm } from '@/hooks/listings/wizard/use-listing-form'
import { findCategory } from '@/lib/listings/drafts/draft-preview'

export function CategoryFields() {
  const { categories } = useListingForm()
  const { value, error, onChange } = useListingField('category_id')
  const group = useFieldControl({ error })
  const { branch } = findCategory(categories, value)

  return (
    <>
      <fieldset role="radiogroup" {...group}>
        <legend className="sr-only">Category</legend>
        <div className="grid grid-cols-2 gap-2 sm:grid-cols-3 sm:gap-3">
          {categories.map(({ id, title, icon }) => (
            <label
              key={id}
              className={clsx(
                CHOICE_STYLE,
                'min-h-14 gap-3 rounded-card px-3 py-2 sm:flex-col sm:items-start sm:p-4',
              )}
            >
              <input
                type="radio"
                name="category"
                className={CHOICE_INPUT_STYLE}
                checked={id === branch?.id}
                onChange={() => onChange(id)}
              />
              <CategoryIcon name={icon} className="size-6 text-accent sm:size-7" />
              {title}
            </label>
          ))}
        </div>
        <FieldMessages controlId={group.id} error={error} />
      </fieldset>
      {branch && branch.children.length > 0 && (
        <fieldset role="radiogroup">
          <legend className={labelStyle()}>Narrow it down (optional)</legend>
          <div className="flex flex-wrap gap-2">
            {branch.children.map(({ id, title }) => (
              <Chip
                key={id}
                type="radio"
                name="subcategory"
                label={title}
                checked={id === value}
                onChange={() => onChange(id)}
              />
            ))}
          </div>
        </fieldset>
      )}
    </>
  )
}
