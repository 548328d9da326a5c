import { redirect } from 'next/navigation'
import { routes } from '@/lib/routes/routes'

export default function SettingsPage() {
  redirect(routes.account)
}
