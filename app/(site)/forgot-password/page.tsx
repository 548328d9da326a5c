import type { Metadata } from 'next'
import { RestorePage } from '@/components/accounts/entry/restore-page'

export const metadata: Metadata = { title: 'Forgot your password?', robots: { index: false } }

export default function ForgotPasswordPage() {
  return <RestorePage />
}
