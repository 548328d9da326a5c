import type { Metadata } from 'next'
import { routes } from '@/lib/routes/routes'
import { OwnPage } from '../own-page'

export const metadata: Metadata = { title: 'Your public listings', robots: { index: false } }

export default function OwnListingsPage() {
  return <OwnPage pathOf={routes.userListings} />
}
