import type { Metadata } from 'next'
import { GoogleStart } from '@/components/accounts/entry/google-pages'

export const metadata: Metadata = { title: 'Log in with Google', robots: { index: false } }

export default function GoogleAuthPage() {
  return <GoogleStart />
}
