import { redirect } from 'next/navigation'
import { buttonStyle } from '@/components/ui/button-style'
import { EmptyState } from '@/components/ui/empty-state'
import { PopupTrigger } from '@/components/ui/popup-trigger'
import { routes } from '@/lib/routes/routes'
import { pageContext } from '@/server/flows/page-context'

/** A profile address without a slug means the viewer's own. A visitor has none, and is invited to log in. */
export async function OwnPage({ pathOf }: { pathOf: (slug: string) => string }) {
  const { member } = await pageContext()
  if (member) redirect(pathOf(member.slug))

  return (
    <EmptyState
      icon="user-circle"
      headingAs="h1"
      title="Log in to see your profile"
      description="It shows your reviews and listings as other members see them."
      action={
        <PopupTrigger popup={{ name: 'login' }} href={routes.login} className={buttonStyle()}>
          Log in
        </PopupTrigger>
      }
      className="py-24"
    />
  )
}
