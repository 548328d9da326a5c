import { useState } from 'react'
import { Button } from '@/components/ui/button'
import { ConfirmDialog } from '@/components/ui/confirm-dialog'
import { ErrorNotice } from '@/components/ui/error-notice'
import { useCategoryChange } from '@/hooks/admin/content/use-category-change'
import type { EditableCategory } from '@/lib/api/contracts/admin-content'
import { countOf } from '@/lib/text/count-of'

interface RemoveCategoryProps {
  category: EditableCategory
  hasChildren: boolean
  onRemoved: () => void
}

export function RemoveCategory({ category, hasChildren, onRemoved }: RemoveCategoryProps) {
  const { id, title, listings_count } = category
  const [isAsking, setIsAsking] = useState(false)
  const change = useCategoryChange()

  if (hasChildren || listings_count > 0) {
    const contents = hasChildren ? 'subcategories' : countOf(listings_count, 'listing')
    return <p className="text-sm text-muted">It holds {contents}, so it cannot be removed.</p>
  }
  return (
    <>
      <Button
        variant="ghost"
        size="sm"
        icon="delete-02"
        className="-ml-3.5 text-danger"
        onClick={() => setIsAsking(true)}
      >
        Remove category
      </Button>
      <ConfirmDialog
        open={isAsking}
        onClose={() => setIsAsking(false)}
        onConfirm={() =>
          change.mutate((api) => api('DELETE /api/admin/categories/{id}', { params: { id } }), {
            onSuccess: onRemoved,
          })
        }
        title={`Remove ${title}?`}
        description="No listing is in it. Its empty page goes, and owners can no longer choose it."
        confirmLabel="Remove"
        loading={change.isPending}
        destructive
      >
        <ErrorNotice error={change.error} />
      </ConfirmDialog>
    </>
  )
}
