import { usePathname, useSearchParams } from 'next/navigation'
import { lazy, Suspense, useEffect, useState } from 'react'
import { createPortal } from 'react-dom'

const SuburbMap = lazy(() => import('@/components/listings/page/suburb-map'))

/** Fills the page's `MapSlot` when it comes into view, so that a map adds nothing to a listing's first load. */
export function MapInView() {
  const address = `${usePathname()}?${useSearchParams().toString()}`
  const [seen, setSeen] = useState<HTMLElement | null>(null)

  useEffect(() => {
    const slot = document.querySelector<HTMLElement>('[data-map-of]')
    if (!slot) return
    const observer = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) setSeen(slot)
    })
    observer.observe(slot)
    return () => observer.disconnect()
  }, [address])

  if (!seen) return null
  const { mapOf: suburb = '', lat, long } = seen.dataset
  return createPortal(
    <Suspense>
      <SuburbMap key={`${lat} ${long}`} suburb={suburb} lat={Number(lat)} long={Number(long)} />
    </Suspense>,
    seen,
  )
}
