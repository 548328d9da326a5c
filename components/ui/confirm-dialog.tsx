'use client'

import type { ReactNode } from 'react'
import { Button } from './button'
import { Dialog } from './dialog'

interface ConfirmDialogProps {
  open: boolean
  onClose: () => void
  onConfirm: () => void
  title: string
  /** What will happen, in a sentence. */
  description: ReactNode
  /** Names the act, as in "Decline request". */
  confirmLabel: string
  cancelLabel?: string
  destructive?: boolean
  loading?: boolean
  children?: ReactNode
}

export function ConfirmDialog({
  onConfirm,
  confirmLabel,
  cancelLabel = 'Cancel',
  destructive = false,
  loading = false,
  ...dialog
}: ConfirmDialogProps) {
  return (
    <Dialog
      {...dialog}
      dismissible={!loading}
      footer={
        <>
          <Button variant="secondary" disabled={loading} onClick={dialog.onClose}>
            {cancelLabel}
          </Button>
          <Button variant={destructive ? 'danger' : 'primary'} loading={loading} onClick={onConfirm}>
            {confirmLabel}
          </Button>
        </>
      }
    />
  )
}
