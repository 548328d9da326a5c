'use client'

import { Button } from '@/components/ui/button'
import { ConfirmDialog } from '@/components/ui/confirm-dialog'
import { ErrorNotice } from '@/components/ui/error-notice'
import { Notice } from '@/components/ui/notice'
import { useOperatorAction } from '@/hooks/admin/use-operator-action'
import { useApi } from '@/hooks/ui/app-context'
import type { MoneyCase } from '@/lib/api/contracts/payouts'
import { moneyWording, type MoneyAction } from './money-wording'

interface CaseProps {
  caseId: string
  kind: MoneyCase['kind']
  /** The sum at stake, written out. */
  amount: string
  summary: string
}

function ActionButton({ caseId, kind, amount, summary, action }: CaseProps & { action: MoneyAction }) {
  const api = useApi()
  const { label, done, confirm } = moneyWording(kind, action)
  const { send, open, dialog } = useOperatorAction(
    () => api(`POST /api/admin/money-cases/{caseId}/${action}`, { params: { caseId } }),
    done,
  )

  if (!confirm) {
    return (
      <Button variant="secondary" size="sm" icon="refresh" loading={dialog.isPending} onClick={() => send()}>
        {label}
      </Button>
    )
  }
  return (
    <>
      <Button variant="secondary" size="sm" onClick={open}>
        {label}
      </Button>
      <ConfirmDialog
        open={dialog.open}
        onClose={dialog.onClose}
        loading={dialog.isPending}
        destructive
        title={confirm.question}
        description={confirm.consequence}
        confirmLabel={label}
        cancelLabel="Go back"
        onConfirm={() => send()}
      >
        <ErrorNotice error={dialog.error} className="mb-6" />
        <Notice title={amount}>{summary}</Notice>
      </ConfirmDialog>
    </>
  )
}

export const MoneyActions = ({ actions, ...props }: CaseProps & { actions: MoneyCase['actions'] }) =>
  actions.map((action) => <ActionButton key={action} {...props} action={action} />)
