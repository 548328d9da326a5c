'use client'

import type { ComponentProps } from 'react'
import { Button } from './button'
import { Dialog } from './dialog'

interface ConfirmDialogProps extends Omit<ComponentProps<typeof Dialog>, 'footer' | 'dismissible'> {
  onConfirm: () => void
  /** Names the act, as in "Decline request". */
  confirmLabel: string
  cancelLabel?: string
  destructive?: boolean
  disabled?: boolean
  loading?: boolean
}

export function ConfirmDialog({
  onConfirm,
  confirmLabel,
  cancelLabel = 'Cancel',
  destructive = false,
  disabled,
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
          <Button
            variant={destructive ? 'danger' : 'primary'}
            disabled={disabled}
            loading={loading}
            onClick={onConfirm}
          >
            {confirmLabel}
          </Button>
        </>
      }
    />
  )
}
