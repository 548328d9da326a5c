import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { ConfirmDialog } from '@/components/ui/confirm-dialog'
import { ErrorNotice } from '@/components/ui/error-notice'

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
    <ConfirmDialog
      open
      size="calendar"
      onClose={onClose}
      loading={save.isPending}
      {...heading}
      confirmLabel="Save"
      disabled={!onSave}
      onConfirm={() => save.mutate(undefined, { onSuccess: onClose })}
    >
      <ErrorNotice error={save.error} className="mb-4" />
      {children}
      <p aria-live="polite" className="mt-1 text-center text-sm font-medium">
        {summary}
      </p>
    </ConfirmDialog>
  )
}
