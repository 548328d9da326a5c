import type { ModerationCall } from '@/lib/api/contracts/moderation'
import type { Wording } from './reason-action'

export const MODERATION = {
  suspend: {
    call: 'POST /api/admin/members/{id}/suspend',
    label: 'Suspend',
    title: 'Suspend this member?',
    consequence:
      'They are logged out everywhere, their profile and listings leave the site, and unanswered requests to or from them are cancelled. Their other open orders come to your queue, and their payouts wait for you.',
    done: 'The member is suspended.',
    toldTo: 'the member',
    destructive: true,
  },
  restoreMember: {
    call: 'POST /api/admin/members/{id}/restore',
    label: 'End suspension',
    title: 'End this suspension?',
    consequence:
      'They can log in again, and their profile and the listings that were live go back on the site. Any payouts that were held are sent.',
    done: 'The suspension has ended.',
  },
  approveIdentity: {
    call: 'POST /api/admin/members/{id}/approve-identity',
    label: 'Approve identity',
    title: 'Approve this identity?',
    consequence: 'They are shown as verified and can publish listings. This cannot be undone.',
    done: 'The identity is approved.',
  },
  refuseIdentity: {
    call: 'POST /api/admin/members/{id}/refuse-identity',
    label: 'Refuse',
    title: 'Refuse this identity check?',
    consequence: 'They stay unverified, and may try another check.',
    done: 'The identity check is refused.',
    toldTo: 'the member',
    destructive: true,
  },
  takeDownListing: {
    call: 'POST /api/admin/listings/{id}/take-down',
    label: 'Take down',
    title: 'Take this listing down?',
    consequence:
      'It leaves the site and every cart, and its owner cannot publish or duplicate it. Open orders go on.',
    done: 'The listing is taken down.',
    toldTo: 'its owner',
    destructive: true,
  },
  restoreListing: {
    call: 'POST /api/admin/listings/{id}/restore',
    label: 'Restore',
    title: 'Restore this listing?',
    consequence: 'If it was live, it goes back on the site as it reads now.',
    done: 'The listing is restored.',
  },
  takeDownReview: {
    call: 'POST /api/admin/reviews/{id}/take-down',
    label: 'Take down',
    title: 'Take this review down?',
    consequence: 'It leaves the site, and the scores that it counted towards are worked out again.',
    done: 'The review is taken down.',
    toldTo: 'its author',
    destructive: true,
  },
  restoreReview: {
    call: 'POST /api/admin/reviews/{id}/restore',
    label: 'Restore',
    title: 'Restore this review?',
    consequence: 'It is public again and counts towards scores.',
    done: 'The review is restored.',
  },
  dismissReport: {
    call: 'POST /api/admin/reports/{id}/dismiss',
    label: 'Dismiss report',
    title: 'Dismiss this report?',
    consequence: 'It leaves the queue, and the reporter is told that no action is being taken.',
    done: 'The report is dismissed.',
  },
  closeEnquiry: {
    call: 'POST /api/admin/enquiries/{id}/close',
    label: 'Mark as done',
    title: 'Finished with this message?',
    consequence: 'It leaves the queue. Its sender is not told.',
    done: 'The message is done.',
  },
} satisfies Record<string, Wording & { call: ModerationCall }>
