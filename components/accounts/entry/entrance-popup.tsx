import { Dialog } from '@/components/ui/dialog'
import { TEXT_LINK_STYLE } from '@/components/ui/text-link'
import { useIsGettingIn } from '@/hooks/accounts/use-entry-request'
import { useAppStore, useOpenPopup } from '@/hooks/ui/app-context'
import { ENTRANCES, type EntranceName } from './entrances'

export function EntrancePopup({ name }: { name: EntranceName }) {
  const { title, welcome, Form, other } = ENTRANCES[name]
  const openPopup = useOpenPopup()
  const closePopup = useAppStore('popups', (state) => state.closePopup)
  const isLoading = useIsGettingIn()

  return (
    <Dialog open title={title} description={welcome} dismissible={!isLoading} onClose={closePopup}>
      <Form onForgot={(email) => openPopup({ name: 'password-restore', email })} />
      <p className="mt-6 text-center text-sm text-muted">
        {other.question}{' '}
        <button
          type="button"
          disabled={isLoading}
          className={TEXT_LINK_STYLE}
          onClick={() => openPopup({ name: other.name })}
        >
          {ENTRANCES[other.name].title}
        </button>
      </p>
    </Dialog>
  )
}
