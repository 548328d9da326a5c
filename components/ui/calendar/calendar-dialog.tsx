import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button'
import { Dialog } from '@/components/ui/dialog'
import { Notice } from '@/components/ui/notice'
import { messageOf } from '@/lib/api/api-error'

interface CalendarDialogProps {
  title: string
  description?: string
  /** What is chosen so far, in words. */
  summary: string
  /** Left out while there is nothing to save. */
  onSave?: () => unknown
  onClose: () => void
  children: ReactNode
}

/** The frame of both calendar popups. A save that fails keeps the chosen days. */
export function CalendarDialog({ summary, onSave, onClose, children, ...heading }: CalendarDialogProps) {
  const save = useMutation({ mutationFn: async () => await onSave?.() })

  return (
    <Dialog
      open
      size="calendar"
      onClose={onClose}
      dismissible={!save.isPending}
      {...heading}
      footer={
        <>
          <Button variant="secondary" disabled={save.isPending} onClick={onClose}>
            Cancel
          </Button>
          <Button
            loading={save.isPending}
            disabled={!onSave}
            onClick={() => save.mutate(undefined, { onSuccess: onClose })}
          >
            Save
          </Button>
        </>
      }
    >
      {save.isError && (
        <Notice tone="error" className="mb-4">
          {messageOf(save.error)}
        </Notice>
      )}
      {children}
      <p aria-live="polite" className="mt-1 text-center text-sm font-medium">
        {summary}
      </p>
    </Dialog>
  )
}
