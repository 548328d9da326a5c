import type { ReactNode } from 'react'
import { MemberBadges } from '@/components/accounts/profile/member-badges'
import { MemberFigures } from '@/components/reviews/member-figures'
import { Avatar } from '@/components/ui/avatar'
import { ButtonLink } from '@/components/ui/button-link'
import { Card } from '@/components/ui/card'
import type { PublicMember } from '@/lib/api/contracts/accounts'

interface ProfileCardProps {
  member: PublicMember
  isFictional?: boolean
  /** Takes the picture's place where the member may change it. */
  avatar?: ReactNode
  /** Left out for a visitor, and on the viewer's own profile. */
  chatPath?: string
  nameAs: 'h1' | 'h2' | 'p'
}

export function ProfileCard({ member, isFictional, avatar, chatPath, nameAs: Name }: ProfileCardProps) {
  return (
    <Card className="flex flex-col items-center text-center max-sm:pt-6">
      {avatar ?? <Avatar name={member.name} src={member.avatar} size="xl" />}
      <Name className="mt-4 text-heading text-balance wrap-anywhere">{member.name}</Name>
      <p className="mt-1 text-sm text-muted">Joined in {member.register_year}</p>
      <MemberBadges member={member} isFictional={isFictional} className="mt-4 justify-center" />
      <MemberFigures member={member} className="mt-6 w-full border-t pt-5" />
      {chatPath && (
        <ButtonLink href={chatPath} icon="bubble-chat" fullWidth className="mt-6">
          Message
        </ButtonLink>
      )}
    </Card>
  )
}
