import type { Metadata } from 'next'
import { AvatarUpload } from '@/components/accounts/profile/avatar-upload'
import { Confirmations } from '@/components/accounts/profile/confirmations'
import { TrustSteps } from '@/components/accounts/profile/trust-steps'
import { OwnProfileFrame } from '@/components/shell/profile/own-profile-frame'
import { ProfileCard } from '@/components/shell/profile/profile-card'
import { routes } from '@/lib/routes/routes'
import { presentProfile } from '@/server/accounts'
import { memberPageContext } from '@/server/flows/page-context'
import { canSendSms } from '@/server/platform/sms/sms-sender'

export const metadata: Metadata = { title: 'Your profile', robots: { index: false } }

export default async function ProfilePage() {
  const { runtime, member } = await memberPageContext()
  const profile = presentProfile(member, runtime.clock.now())

  return (
    <OwnProfileFrame slug={member.slug} current={routes.profile}>
      <div className="grid grid-cols-1 items-start gap-6 md:grid-cols-2">
        <ProfileCard member={profile} avatar={<AvatarUpload />} nameAs="h2" />
        <div className="space-y-6">
          <Confirmations member={profile} />
          <TrustSteps member={profile} canSendSms={canSendSms(runtime.config)} />
        </div>
      </div>
    </OwnProfileFrame>
  )
}
