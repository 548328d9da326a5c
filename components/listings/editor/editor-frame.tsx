import type { ReactNode } from 'react'
import { FooterStartButton, WizardFrame } from '@/components/listings/wizard/wizard-frame'
import { Badge } from '@/components/ui/badge'
import { Button } from '@/components/ui/button'
import { useEdits } from '@/hooks/listings/editor/use-edits'
import type { Saver } from '@/hooks/listings/editor/use-save-edits'
import { useIsUploading } from '@/hooks/listings/wizard/use-listing-form'
import { CloseEditor } from './close-editor'
import { ConflictDialog } from './conflict-dialog'

interface Props {
  saver: Saver
  /** Leads from the form to its preview, or back. */
  switchView: { label: string; onClick: () => void }
  wide?: boolean
  children: ReactNode
}

export function EditorFrame({ saver: { saving, save, conflict }, switchView, wide, children }: Props) {
  const { listing, hasChanges } = useEdits()
  const isUploading = useIsUploading()
  const isBusy = isUploading || saving !== null
  const isLive = listing.status === 'public'
  const publishLabel = isLive ? 'Save' : 'Publish'

  return (
    <WizardFrame
      wide={wide}
      controls={
        <>
          <span role="status">{hasChanges && <Badge tone="warning">Unsaved changes</Badge>}</span>
          <CloseEditor />
        </>
      }
      footer={
        <>
          <FooterStartButton disabled={isBusy} onClick={switchView.onClick}>
            {switchView.label}
          </FooterStartButton>
          <Button
            variant="secondary"
            className="whitespace-nowrap"
            disabled={isBusy}
            loading={saving === 'draft'}
            onClick={() => save('draft')}
          >
            {isLive ? 'Move to draft' : 'Save as draft'}
          </Button>
          <Button
            className="min-w-24 sm:min-w-36"
            disabled={isBusy}
            loading={isUploading || saving === 'public'}
            onClick={() => save('public')}
          >
            {isUploading ? 'Loading' : publishLabel}
          </Button>
        </>
      }
    >
      {children}
      {conflict && <ConflictDialog {...conflict} isSaving={saving !== null} />}
    </WizardFrame>
  )
}
