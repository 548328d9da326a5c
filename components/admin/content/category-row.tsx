import clsx from 'clsx'
import { CategoryIcon } from '@/components/ui/icon'
import { IconButton } from '@/components/ui/icon-button'
import { useCategoryChange } from '@/hooks/admin/content/use-category-change'
import { useShowAlert } from '@/hooks/ui/app-context'
import { messageOf } from '@/lib/api/api-error'
import type { EditableCategory } from '@/lib/api/contracts/admin-content'
import { countOf } from '@/lib/text/count-of'

interface CategoryRowProps {
  category: EditableCategory
  siblings: EditableCategory[]
  /** With its subcategories'. */
  listingCount: number
  onEdit: () => void
}

export function CategoryRow({ category, siblings, listingCount, onEdit }: CategoryRowProps) {
  const { id, title, icon, parent_id } = category
  const change = useCategoryChange()
  const showAlert = useShowAlert()

  // A button that became disabled at the end of the list would drop the keyboard's focus.
  const arrow = (direction: 'up' | 'down', isAtEnd: boolean) => (
    <IconButton
      size="sm"
      icon={`arrow-${direction}-01`}
      label={`Move ${title} ${direction}`}
      aria-disabled={isAtEnd || change.isPending}
      onClick={() => {
        if (isAtEnd) return
        change.mutate(
          (api) => api('POST /api/admin/categories/{id}/reorder', { params: { id }, body: { direction } }),
          {
            onError: (error) => showAlert({ type: 'error', text: messageOf(error) }),
          },
        )
      }}
    />
  )

  return (
    <div className={clsx('flex items-center py-1 text-sm', parent_id !== null && 'pl-8')}>
      {parent_id === null && <CategoryIcon name={icon} className="mr-3 text-accent" />}
      <p className="flex min-w-0 flex-1 flex-wrap items-baseline gap-x-3 max-sm:flex-col">
        <span className={clsx('wrap-anywhere', parent_id === null && 'font-semibold')}>{title}</span>
        <span className="text-xs text-muted">{countOf(listingCount, 'listing')}</span>
      </p>
      {siblings.length > 1 && arrow('up', siblings[0] === category)}
      {siblings.length > 1 && arrow('down', siblings.at(-1) === category)}
      <IconButton size="sm" icon="pencil-edit-02" label={`Edit ${title}`} onClick={onEdit} />
    </div>
  )
}
