import { useRouter } from 'next/navigation'
import { useEffect } from 'react'
import { useApp, useProfile } from '@/hooks/ui/app-context'
import { loadPage } from '@/lib/browser/load-page'
import { routes } from '@/lib/routes/routes'

/** It brings crypto-js, which a visitor never needs. */
const loadStorage = () => import('@/lib/browser/stored-profile')

/** Writes the profile to the status cookie and local storage, and follows what other tabs write there. */
export function useStoredProfile() {
  const { cookies, stores } = useApp()
  const profile = useProfile()
  const router = useRouter()

  useEffect(() => {
    if (!profile || !cookies.token()) return
    cookies.saveStatus(profile.status)
    void loadStorage().then(({ storeProfile }) => cookies.token() && storeProfile(profile))
  }, [profile, cookies])

  useEffect(() => {
    async function follow({ key }: StorageEvent) {
      if (key !== 'userData') return
      const { profile: shown, setProfile } = stores.session.getState()
      if (!cookies.token()) return shown && (cookies.whyEnded() ? setProfile(null) : loadPage(routes.login))

      const stored = (await loadStorage()).readStoredProfile()
      if (!stored) return
      if (stored.status && location.pathname === routes.login) return loadPage(cookies.takeSavedPath())
      setProfile(stored)
      if (stored.id !== shown?.id) router.refresh()
    }
    const listener = (event: StorageEvent) => void follow(event)
    window.addEventListener('storage', listener)
    return () => window.removeEventListener('storage', listener)
  }, [cookies, stores, router])
}
