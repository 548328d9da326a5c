import { ModerationAction } from '@/components/admin/actions/moderation-action'
import { ChatLines } from '@/components/admin/chat-lines'
import { ListingContent } from '@/components/admin/listing-cards'
import { ReviewCard } from '@/components/admin/review-card'
import { OrderSection } from '@/components/orders/order-section'
import { Notice } from '@/components/ui/notice'
import { Quotation } from '@/components/ui/quotation'
import type { DetailedReport } from '@/lib/admin/subject-details'
import { findListingDetails, findMemberDetails, findReviewDetails, readChatLines } from '@/server/admin'
import type { Runtime } from '@/server/platform/runtime'

/** What a report is about, and the action that would uphold it if that is still open. */
export async function reportedSubject(
  runtime: Runtime,
  { subject, subjectId: id, reporter, excerpt }: DetailedReport,
  chat: { path: string; page: number },
) {
  if (subject === 'member') {
    const member = await findMemberDetails(runtime, id)
    const maySuspend = member && !member.suspendedAt && !member.is_operator && member.state !== 'closed'
    return {
      isGone: false,
      action: maySuspend && <ModerationAction name="suspend" id={id} />,
      content: (
        <OrderSection title="Their messages">
          <ChatLines list={await readChatLines(runtime, reporter.id, id, chat.page)} path={chat.path} />
        </OrderSection>
      ),
    }
  }

  if (subject === 'review') {
    const review = await findReviewDetails(runtime, id)
    return {
      isGone: !review,
      action: review && !review.takedownReason && <ModerationAction name="takeDownReview" id={id} />,
      content: review && <ReviewCard review={review} />,
    }
  }

  const listing = await findListingDetails(runtime, id)
  const isUnchanged = listing && excerpt === `${listing.name}\n${listing.description}`
  return {
    isGone: !listing,
    action: listing && !listing.takedownReason && <ModerationAction name="takeDownListing" id={id} />,
    content: (
      <>
        {!isUnchanged && (
          <OrderSection title="The listing when it was reported">
            <Quotation text={excerpt} />
          </OrderSection>
        )}
        {listing ? <ListingContent listing={listing} /> : <Notice>Its owner has since deleted it.</Notice>}
      </>
    ),
  }
}
