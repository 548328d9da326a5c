import { useEffect } from 'react'

const HIDES_PAST_PX = { plain: 72, withBanner: 120 }

/** Marks the page while it is being scrolled down. On a phone the header's styles then slide it away. */
export function useHidingHeader() {
  useEffect(() => {
    const page = document.documentElement
    let lastY = scrollY
    function follow() {
      const hasBanner = (document.querySelector<HTMLElement>('[data-banner]')?.offsetHeight ?? 0) > 0
      const threshold = hasBanner ? HIDES_PAST_PX.withBanner : HIDES_PAST_PX.plain
      page.toggleAttribute('data-scrolling-down', scrollY > lastY && scrollY > threshold)
      lastY = scrollY
    }
    addEventListener('scroll', follow, { passive: true })
    return () => removeEventListener('scroll', follow)
  }, [])
}
