'use client'

import { usePathname } from 'next/navigation'
import { lazy, Suspense, useState, type ComponentProps } from 'react'

const SearchSuggestions = lazy(() => import('./search-suggestions'))

/** The input of a plain search form. The code that suggests listings is loaded by the first keystroke. */
export function SearchBox({
  suggestionsClassName,
  ...input
}: ComponentProps<'input'> & { suggestionsClassName: string }) {
  const pathname = usePathname()
  const [typed, setTyped] = useState({ text: '', pathname })

  return (
    <>
      <input {...input} onChange={({ target }) => setTyped({ text: target.value, pathname })} />
      {typed.text && typed.pathname === pathname && (
        <Suspense>
          <SearchSuggestions text={typed.text} className={suggestionsClassName} />
        </Suspense>
      )}
    </>
  )
}
