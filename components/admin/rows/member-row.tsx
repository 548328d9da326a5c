import { Row } from '@/components/admin/row'
import { StateBadge } from '@/components/admin/state-badge'
import { Avatar } from '@/components/ui/avatar'
import { Badge } from '@/components/ui/badge'
import { EmailText } from '@/components/ui/email-text'
import type { FoundMember } from '@/lib/api/contracts/console'
import { todayIn } from '@/lib/calendar/day'
import { formatDay } from '@/lib/calendar/format-day'
import { DEFAULT_TIME_ZONE } from '@/lib/places/default-location'
import { adminRoutes } from '@/lib/routes/admin-routes'

export function MemberBadges({ member }: { member: FoundMember }) {
  return (
    <>
      <StateBadge state={member.state} />
      {member.is_operator && <Badge tone="info">Operator</Badge>}
    </>
  )
}

export const memberRow = (member: FoundMember) => (
  <Row
    key={member.id}
    href={adminRoutes.member(member.id)}
    picture={<Avatar name={member.name} src={member.avatar} />}
    title={member.name}
    badge={<MemberBadges member={member} />}
    end={`Joined ${formatDay(todayIn(DEFAULT_TIME_ZONE, new Date(member.joined_at)))}`}
  >
    <EmailText>{member.email}</EmailText>
    {!member.is_email_verified && member.state !== 'closed' && ' (not verified)'}
  </Row>
)
