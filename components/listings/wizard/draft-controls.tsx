import { Button } from '@/components/ui/button'
import { IconButton } from '@/components/ui/icon-button'
import { useCloseWizard } from '@/hooks/listings/wizard/use-close-wizard'
import { useIsUploading } from '@/hooks/listings/wizard/use-listing-form'
import type { useSaveListing } from '@/hooks/listings/wizard/use-save-listing'

export function SaveAsDraftButton({ saving, save }: ReturnType<typeof useSaveListing>) {
  const isUploading = useIsUploading()
  return (
    <Button
      variant="secondary"
      size="sm"
      loading={saving === 'draft'}
      disabled={isUploading || saving !== null}
      onClick={() => save('draft')}
    >
      Save as draft
    </Button>
  )
}

export function CloseButton() {
  return <IconButton icon="cancel-01" label="Close" onClick={useCloseWizard()} />
}
