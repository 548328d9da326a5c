import { EmailText } from '@/components/ui/email-text'
import { TextLink } from '@/components/ui/text-link'
import { formatPhone } from '@/lib/accounts/phone'
import type { DetailedMember } from '@/lib/admin/subject-details'
import { routes } from '@/lib/routes/routes'
import { countOf } from '@/lib/text/count-of'
import { DetailsCard } from './details-card'
import { When } from './when'

const proven = (contact: string, isVerified: boolean) => (isVerified ? contact : `${contact} (not verified)`)

export function MemberDetails({ member }: { member: DetailedMember }) {
  const { phone, identityVerifiedAt, score } = member
  const isPublic = member.state === 'verified' || member.state === 'unverified'
  return (
    <DetailsCard
      details={{
        'E-mail': <EmailText>{proven(member.email, member.is_email_verified)}</EmailText>,
        Phone: phone && proven(formatPhone(phone), member.isPhoneVerified),
        Suburb: member.place,
        Joined: <When at={member.joined_at} />,
        'Identity verified': identityVerifiedAt && <When at={identityVerifiedAt} />,
        Score:
          score.reviews_count > 0 && `${score.review_rate} from ${countOf(score.reviews_count, 'review')}`,
        'Cancellations as an owner': member.cancellations,
        Profile: isPublic && <TextLink href={routes.user(member.slug)}>See it on the site</TextLink>,
      }}
    />
  )
}
