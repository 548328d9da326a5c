import { MemberFigures } from '@/components/reviews/member-figures'
import { Avatar } from '@/components/ui/avatar'
import { ButtonLink } from '@/components/ui/button-link'
import { Card } from '@/components/ui/card'
import type { PublicMember } from '@/lib/api/contracts/accounts'
import { routes } from '@/lib/routes'
import { MemberBadges } from './member-badges'

interface ProfileCardProps {
  member: PublicMember
  isFictional: boolean
  /** The viewer's chat with this member, when they have one. */
  chatId: number | null
  nameAs: 'h1' | 'p'
}

export function ProfileCard({ member, isFictional, chatId, nameAs: Name }: ProfileCardProps) {
  return (
    <Card className="flex flex-col items-center text-center max-sm:pt-6">
      <Avatar name={member.name} src={member.avatar} size="xl" />
      <Name className="mt-4 text-heading wrap-anywhere">{member.name}</Name>
      <p className="mt-1 text-sm text-muted">Joined in {member.register_year}</p>
      <MemberBadges member={member} isFictional={isFictional} className="mt-4 justify-center" />
      <MemberFigures member={member} className="mt-6 w-full border-t pt-5" />
      {chatId !== null && (
        <ButtonLink href={routes.chat(chatId)} icon="bubble-chat" fullWidth className="mt-6">
          Message
        </ButtonLink>
      )}
    </Card>
  )
}
