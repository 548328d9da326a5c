import clsx from 'clsx'
import { formatDistanceStrict } from 'date-fns'
import { ModerationAction } from '@/components/admin/actions/moderation-action'
import { MoneyActions } from '@/components/admin/actions/money-actions'
import { CASE_LOOKS } from '@/components/admin/case-looks'
import { EvidenceDue } from '@/components/admin/evidence-due'
import { Row } from '@/components/admin/row'
import { Badge } from '@/components/ui/badge'
import { buttonStyle } from '@/components/ui/button-style'
import { Icon } from '@/components/ui/icon'
import type { QueueCase } from '@/lib/api/contracts/console'
import { MINUTE_MS } from '@/lib/calendar/durations'
import { formatCents } from '@/lib/pricing/money'

const waitOf = (since: string, now: Date) =>
  now.getTime() - Date.parse(since) < MINUTE_MS ? 'Just now' : `Waiting ${formatDistanceStrict(since, now)}`

function actionsOn({
  id,
  money_kind: moneyKind,
  money_actions: moneyActions,
  stake,
  summary,
  email,
}: QueueCase) {
  if (moneyKind && moneyActions && stake)
    return (
      <MoneyActions
        caseId={id}
        kind={moneyKind}
        amount={formatCents(stake.amount, stake.currency)}
        summary={summary}
        actions={moneyActions}
      />
    )
  if (!email) return null
  return (
    <>
      <a
        href={`mailto:${encodeURIComponent(email).replace('%40', '@')}`}
        className={buttonStyle({ variant: 'secondary', size: 'sm' })}
      >
        <Icon name="mail-01" />
        Reply
      </a>
      <ModerationAction name="closeEnquiry" id={Number(id)} size="sm" />
    </>
  )
}

export function CaseRow({ item, now }: { item: QueueCase; now: Date }) {
  const { kind, title, summary, since, path, stake, respond_by: respondBy, email } = item
  const { label, icon, tone } = CASE_LOOKS[kind]
  return (
    <Row
      href={path}
      title={title}
      badge={<Badge tone={tone}>{label}</Badge>}
      picture={
        <span className="grid size-10 shrink-0 place-items-center rounded-full bg-sunken text-ink-soft max-sm:hidden">
          <Icon name={icon} />
        </span>
      }
      end={
        <>
          {stake && (
            <span className="font-semibold text-ink">{formatCents(stake.amount, stake.currency)}</span>
          )}
          <time dateTime={since}>{waitOf(since, now)}</time>
        </>
      }
      actions={actionsOn(item)}
    >
      {email && <p className="text-muted">{email} (not verified)</p>}
      <p dir="auto" className={clsx('whitespace-pre-line', kind === 'report' && 'line-clamp-2')}>
        {summary}
      </p>
      {respondBy && <EvidenceDue by={respondBy} />}
    </Row>
  )
}
