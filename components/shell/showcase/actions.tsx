'use client'

import { useState } from 'react'
import { Button } from '@/components/ui/button'
import { ConfirmDialog } from '@/components/ui/confirm-dialog'
import { Dialog } from '@/components/ui/dialog'
import { IconButton } from '@/components/ui/icon-button'
import { ShowcaseSection } from './showcase-section'

export function Actions() {
  const [shown, setShown] = useState<'dialog' | 'confirmation' | null>(null)
  const openDialog = () => setShown('dialog')
  const openConfirmation = () => setShown('confirmation')
  const close = () => setShown(null)

  return (
    <ShowcaseSection
      title="Buttons and dialogs"
      description="One primary action to a screen. Each button here opens a dialog."
      className="flex flex-wrap content-start items-center gap-3"
    >
      <Button size="lg" onClick={openDialog}>
        Large
      </Button>
      <Button icon="add-01" onClick={openDialog}>
        Primary
      </Button>
      <Button variant="secondary" onClick={openDialog}>
        Secondary
      </Button>
      <Button variant="ghost" onClick={openDialog}>
        Ghost
      </Button>
      <Button variant="danger" onClick={openConfirmation}>
        Danger
      </Button>
      <Button variant="secondary" size="sm" onClick={openDialog}>
        Small
      </Button>
      <IconButton variant="secondary" icon="delete-02" label="Delete" onClick={openConfirmation} />
      <Button loading>Loading</Button>
      <Button disabled>Disabled</Button>

      <Dialog
        open={shown === 'dialog'}
        onClose={close}
        title="A dialog"
        description="Centred on a desktop, and a bottom sheet on a phone."
      >
        <Button size="lg" fullWidth onClick={close}>
          Done
        </Button>
      </Dialog>
      <ConfirmDialog
        destructive
        open={shown === 'confirmation'}
        onClose={close}
        onConfirm={close}
        title="Delete this example?"
        description="A destructive act asks first. This one deletes nothing."
        confirmLabel="Delete"
      />
    </ShowcaseSection>
  )
}
