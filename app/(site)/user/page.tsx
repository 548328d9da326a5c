import type { Metadata } from 'next'
import { routes } from '@/lib/routes/routes'
import { OwnPage } from './own-page'

export const metadata: Metadata = { title: 'Your profile', robots: { index: false } }

export default function OwnProfilePage() {
  return <OwnPage pathOf={routes.user} />
}
