import type { Metadata } from 'next'
import { GoogleCallback } from '@/components/auth/google-pages'

export const metadata: Metadata = { title: 'Log in with Google', robots: { index: false } }

export default function GoogleCallbackPage() {
  return <GoogleCallback />
}
