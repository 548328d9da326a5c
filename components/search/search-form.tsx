'use client'

import { useRouter } from 'next/navigation'
import type { ComponentProps } from 'react'
import { routes } from '@/lib/routes/routes'

/** A plain GET form. With scripts it also leaves empty fields out of the address and keeps the page loaded. */
export function SearchForm(props: ComponentProps<'form'>) {
  const router = useRouter()

  return (
    <form
      role="search"
      action={routes.search}
      onSubmit={(event) => {
        event.preventDefault()
        const filled = [...new FormData(event.currentTarget)].flatMap(([key, value]) =>
          typeof value === 'string' && value.trim() ? [[key, value]] : [],
        )
        router.push(filled.length > 0 ? `${routes.search}?${new URLSearchParams(filled)}` : routes.search)
      }}
      {...props}
    />
  )
}
