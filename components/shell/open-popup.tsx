import { EntrancePopup } from '@/components/auth/entrance-popup'
import { RegisterSuccessPopup } from '@/components/auth/register-success-popup'
import type { Popup } from '@/stores/popups'

export function OpenPopup({ popup }: { popup: Popup }) {
  switch (popup.name) {
    case 'login':
    case 'register':
      return <EntrancePopup name={popup.name} />
    case 'register-success':
      return <RegisterSuccessPopup />
  }
}
