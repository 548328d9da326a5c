import { useState } from 'react'
import { useProfile } from './app-context'

/** Where a member's unsent work is kept. It never changes, because the profile goes when the login lapses. */
export function useUnsentKey(name: string) {
  const memberId = useProfile()?.id
  const [key] = useState(`unsent:${memberId}:${name}`)
  return key
}
