import { Badge } from '@/components/ui/badge'
import { Button } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { useGoToStripe } from '@/hooks/payments/use-payouts'
import { useOpenPopup } from '@/hooks/ui/app-context'
import type { Payout } from '@/lib/api/contracts/payouts'
import { formatAbn } from '@/lib/payments/abn'
import { DeletePayout } from './delete-payout'

const STATUSES = {
  incomplete: {
    tone: 'warning',
    label: 'Not finished',
    text: 'Give Stripe your bank details, and we send what you are owed straight away.',
    action: 'Continue to Stripe',
  },
  pending: {
    tone: 'info',
    label: 'Being checked',
    text: 'Stripe is checking your details. There is nothing more for you to do.',
    action: 'Review at Stripe',
  },
  active: {
    tone: 'success',
    label: 'Active',
    text: 'Your rent is sent to your Stripe account when a rental is completed.',
    action: 'Manage bank details',
  },
  blocked: {
    tone: 'danger',
    label: 'Blocked',
    text: 'Stripe cannot pay this account. Ask Stripe why, or delete these details and start again.',
    action: 'Review at Stripe',
  },
} as const

export function PayoutCard({ payout }: { payout: Payout }) {
  const openPopup = useOpenPopup()
  const goToStripe = useGoToStripe(payout.id)
  const { tone, label, text, action } = STATUSES[payout.status]
  const details = {
    'Legal name': payout.legal_name,
    'Date of birth': payout.date_of_birth,
    ABN: payout.abn ? formatAbn(payout.abn) : 'None',
    GST: payout.is_gst_registered ? 'Registered' : 'Not registered',
  }

  return (
    <Card as="section" aria-label="Payout details">
      <div className="flex items-center justify-between gap-4">
        <h2 className="text-subheading">Payout details</h2>
        <Badge tone={tone}>{label}</Badge>
      </div>
      <p className="mt-1 text-sm text-muted">{text}</p>
      <dl className="my-6 grid grid-cols-2 gap-4">
        {Object.entries(details).map(([term, detail]) => (
          <div key={term} className="min-w-0">
            <dt className="text-sm text-muted">{term}</dt>
            <dd className="font-medium">{detail}</dd>
          </div>
        ))}
      </dl>
      <div className="flex flex-wrap gap-3 max-sm:*:grow">
        <Button
          variant={payout.status === 'incomplete' ? 'primary' : 'secondary'}
          icon="link-square-02"
          className="max-sm:w-full"
          loading={goToStripe.isPending}
          onClick={() => goToStripe.mutate()}
        >
          {action}
        </Button>
        <Button
          variant="secondary"
          icon="pencil-edit-02"
          onClick={() => openPopup({ name: 'payout', payout })}
        >
          Edit
        </Button>
        <DeletePayout id={payout.id} />
      </div>
    </Card>
  )
}
