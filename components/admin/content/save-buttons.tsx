import { useState } from 'react'
import { Button } from '@/components/ui/button'
import { ConfirmDialog } from '@/components/ui/confirm-dialog'

interface SaveButtonsProps {
  edit: { isChanged: boolean; isSaving: boolean; hasClash: boolean; discard(): void }
  label: string
}

export function SaveButtons({ edit, label }: SaveButtonsProps) {
  const [isAsking, setIsAsking] = useState(false)
  return (
    <div className="flex flex-wrap gap-3">
      <Button type="submit" loading={edit.isSaving} disabled={!edit.isChanged || edit.hasClash}>
        {label}
      </Button>
      {edit.isChanged && (
        <Button variant="ghost" disabled={edit.isSaving} onClick={() => setIsAsking(true)}>
          Discard changes
        </Button>
      )}
      <ConfirmDialog
        open={isAsking}
        onClose={() => setIsAsking(false)}
        onConfirm={() => {
          edit.discard()
          setIsAsking(false)
        }}
        title="Discard your changes?"
        description="The form goes back to what was last saved."
        confirmLabel="Discard"
        cancelLabel="Keep editing"
        destructive
      />
    </div>
  )
}
