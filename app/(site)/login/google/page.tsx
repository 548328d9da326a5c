import type { Metadata } from 'next'
import { GoogleCallback } from '@/components/accounts/entry/google-pages'

export const metadata: Metadata = { title: 'Log in with Google', robots: { index: false } }

export default function GoogleCallbackPage() {
  return <GoogleCallback />
}
