import { useState } from 'react'
import { Button } from '@/components/ui/button'
import { ConfirmDialog } from '@/components/ui/confirm-dialog'
import { DownloadButton } from '@/components/ui/download-button'
import { useRemovePolicy } from '@/hooks/accounts/profile/use-policy'
import { POLICY_SHARED_UNTIL } from '@/lib/accounts/trust'
import type { Policy } from '@/lib/api/contracts/profile-settings'
import { fromWireDay } from '@/lib/calendar/day'
import { formatDay } from '@/lib/calendar/format-day'

const EDIT_LABELS = { current: 'Edit', lapsed: 'Renew', 'needs-certificate': 'Add certificate' }

export function PolicySummary({ policy, onEdit }: { policy: Policy; onEdit: () => void }) {
  const remove = useRemovePolicy()
  const [isRemoving, setRemoving] = useState(false)
  const details = {
    Insurer: policy.insurer,
    'Policy number': policy.policy_number,
    [policy.status === 'lapsed' ? 'Expired' : 'Expires']: formatDay(fromWireDay(policy.expires_on)),
    Certificate: policy.certificate_name ?? 'None yet',
  }

  return (
    <>
      <dl className="-mt-3 divide-y">
        {Object.entries(details).map(([term, detail]) => (
          <div key={term} className="grid grid-cols-[7rem_1fr] items-baseline py-3 sm:grid-cols-[9rem_1fr]">
            <dt className="text-sm text-muted">{term}</dt>
            <dd className="min-w-0 font-medium wrap-anywhere">{detail}</dd>
          </div>
        ))}
      </dl>
      <div className="mt-3 flex flex-wrap gap-2">
        <Button variant={policy.status === 'current' ? 'secondary' : 'primary'} size="sm" onClick={onEdit}>
          {EDIT_LABELS[policy.status]}
        </Button>
        {policy.certificate_format && (
          <DownloadButton
            url="/api/settings/insurance/certificate"
            fileName={`insurance-certificate.${policy.certificate_format}`}
          >
            <span>
              Download <span className="max-sm:sr-only">certificate</span>
            </span>
          </DownloadButton>
        )}
        <Button variant="ghost" size="sm" onClick={() => setRemoving(true)}>
          Remove
        </Button>
      </div>
      <ConfirmDialog
        open={isRemoving}
        onClose={() => setRemoving(false)}
        onConfirm={() => remove.mutate()}
        title="Remove your policy?"
        description={`Your profile no longer shows that you are insured, and we delete the certificate. An order that has a copy keeps it ${POLICY_SHARED_UNTIL}, and shows its owner that you removed the policy.`}
        confirmLabel="Remove policy"
        destructive
        loading={remove.isPending}
      />
    </>
  )
}
