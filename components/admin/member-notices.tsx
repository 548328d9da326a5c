import { Notice } from '@/components/ui/notice'
import type { DetailedMember } from '@/lib/admin/subject-details'
import { ModerationAction } from './actions/moderation-action'
import { When } from './when'

export function MemberNotices({ member: { id, suspendedAt, waitingCheck } }: { member: DetailedMember }) {
  return (
    <>
      {suspendedAt && (
        <Notice tone="warning" title="Suspended">
          Since <When at={suspendedAt} />. The reason is in the history below.
        </Notice>
      )}
      {waitingCheck && (
        <Notice
          title="An identity check needs a person"
          className="wrap-anywhere"
          action={
            <div className="flex flex-wrap gap-2">
              <ModerationAction name="approveIdentity" id={id} size="sm" variant="primary" />
              <ModerationAction name="refuseIdentity" id={id} size="sm" />
            </div>
          }
        >
          <p>{waitingCheck.problem}</p>
          <p className="mt-1">
            The document and selfie stay with Stripe, under{' '}
            <code className="select-all">{waitingCheck.checkId}</code>.
          </p>
        </Notice>
      )}
    </>
  )
}
