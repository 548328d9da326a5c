import { useRouter } from 'next/navigation'
import { useEffect } from 'react'
import { useApp } from '@/hooks/ui/app-context'

/** Following a link to a top city also makes it the location. It listens from the start, as that may be the first tap. */
export function useCityLinks() {
  const { cookies } = useApp()
  const router = useRouter()

  useEffect(() => {
    function follow({ target }: MouseEvent) {
      const href = target instanceof Element ? target.closest('a')?.getAttribute('href') : null
      if (!href?.includes('place=')) return
      import('./remember-location').then(
        ({ rememberCityAt }) => rememberCityAt(cookies, href) && router.refresh(),
        () => undefined,
      )
    }
    addEventListener('click', follow)
    return () => removeEventListener('click', follow)
  }, [cookies, router])
}
