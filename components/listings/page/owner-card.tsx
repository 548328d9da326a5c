import { MemberBadges } from '@/components/accounts/profile/member-badges'
import { MemberFigures } from '@/components/reviews/member-figures'
import { Avatar } from '@/components/ui/avatar'
import { ButtonLink } from '@/components/ui/button-link'
import { Card } from '@/components/ui/card'
import { TextLink } from '@/components/ui/text-link'
import type { PublicMember } from '@/lib/api/contracts/accounts'
import { routes } from '@/lib/routes/routes'

interface Props {
  owner: PublicMember
  isFictional: boolean
  canMessage: boolean
}

export function OwnerCard({ owner, isFictional, canMessage }: Props) {
  return (
    <Card className="flex flex-wrap items-center gap-4">
      <Avatar name={owner.name} src={owner.avatar} size="lg" />
      <div className="min-w-32 flex-1">
        <p className="text-subheading">{owner.name}</p>
        <p className="mt-0.5 text-sm text-muted">
          Joined in {owner.register_year} · <TextLink href={routes.user(owner.slug)}>View profile</TextLink>
        </p>
      </div>
      <MemberBadges member={owner} isFictional={isFictional} />
      <MemberFigures member={owner} className="w-full border-t pt-4" />
      {canMessage && (
        <ButtonLink
          href={routes.newChat(owner.id)}
          rel="nofollow"
          variant="secondary"
          icon="bubble-chat"
          className="max-sm:w-full"
        >
          Message the owner
        </ButtonLink>
      )}
    </Card>
  )
}
