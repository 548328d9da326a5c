import type { Claim } from '@/lib/api/contracts/orders-parts'
import { formatInstant } from '@/lib/calendar/format-day'
import { describeOpening, describeReply } from '@/lib/orders/claim-wording'
import { CLAIM_LABELS } from '@/lib/orders/claims'
import type { OrderRecord } from '@/lib/orders/documents/order-record'
import { formatCents, type Currency } from '@/lib/pricing/money'
import { DocumentSection } from './document-section'
import { EvidencePhotos } from './evidence-photos'

const OUTCOMES: Record<Claim['status'], string> = {
  open: 'Not yet answered',
  rejected: 'Rejected, and not yet settled',
  agreed: 'Agreed',
  withdrawn: 'Withdrawn',
  decided: 'Decided by the operator',
}

const listItems = ({ items }: Claim, currency: Currency) =>
  items
    .map(
      ({ kind, amount }) =>
        `${CLAIM_LABELS[kind]}: ${kind === 'no_show' ? 'a full refund' : formatCents(amount, currency)}`,
    )
    .join('; ')

export function EvidenceClaims({ record }: { record: OrderRecord }) {
  const { claims, currency, time_zone: timeZone } = record.order
  return (
    <DocumentSection title="Claims">
      {claims.length === 0 && <p className="text-muted">Neither party made a claim.</p>}
      {claims.map((claim) => (
        <div key={claim.id} className="space-y-3 pb-2 wrap-anywhere">
          <h3 className="break-after-avoid font-semibold">
            {listItems(claim, currency)}, claimed by {record[claim.by].name} ({claim.by}){' '}
            <span className="block text-xs font-normal text-muted">
              {record[claim.by].name} {describeOpening(claim, currency)},{' '}
              {formatInstant(claim.created_at, timeZone)}
            </span>
          </h3>
          <p className="whitespace-pre-line text-ink-soft">“{claim.reason}”</p>
          <EvidencePhotos photos={claim.photos} subject={`The ${claim.by}’s claim`} timeZone={timeZone} />
          {claim.replies.map(({ id, by, at, amount, message, photos }) => (
            <div key={id} className="border-l-2 pl-4">
              <p className="text-xs text-muted">
                {record[by].name} {describeReply(claim, { by, amount }, currency)},{' '}
                {formatInstant(at, timeZone)}
              </p>
              {message && <p className="mt-0.5 whitespace-pre-line text-ink-soft">“{message}”</p>}
              <EvidencePhotos photos={photos} subject={`The ${by}’s reply`} timeZone={timeZone} />
            </div>
          ))}
          <p className="font-semibold">
            {OUTCOMES[claim.status]}
            {claim.settled_at && ` on ${formatInstant(claim.settled_at, timeZone)}`}
            {claim.awarded !== null && `: ${formatCents(claim.awarded, currency)} awarded`}
          </p>
        </div>
      ))}
    </DocumentSection>
  )
}
