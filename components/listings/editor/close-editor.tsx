import { useState } from 'react'
import { ConfirmDialog } from '@/components/ui/confirm-dialog'
import { IconButton } from '@/components/ui/icon-button'
import { useEdits } from '@/hooks/listings/editor/use-edits'
import { useIsUploading } from '@/hooks/listings/wizard/use-listing-form'
import { useGoTo } from '@/hooks/ui/use-go-to'
import { routes } from '@/lib/routes/routes'

export function CloseEditor() {
  const goTo = useGoTo()
  const { listing, hasChanges, show } = useEdits()
  const isUploading = useIsUploading()
  const [isAsking, setIsAsking] = useState(false)

  function leave() {
    show(listing)
    goTo(routes.listings)
  }

  return (
    <>
      <IconButton
        icon="cancel-01"
        label="Close"
        onClick={hasChanges || isUploading ? () => setIsAsking(true) : leave}
      />
      <ConfirmDialog
        open={isAsking}
        title="Discard your changes?"
        description="The listing stays as it was last saved."
        cancelLabel="Keep editing"
        confirmLabel="Discard"
        destructive
        onConfirm={leave}
        onClose={() => setIsAsking(false)}
      />
    </>
  )
}
