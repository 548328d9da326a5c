import clsx from 'clsx'
import { BRAND_NAME } from '@/lib/site/brand'

interface LogoProps {
  /** Shows the mark alone; screen readers still hear the name. */
  markOnly?: boolean
  className?: string
}

/** A lens set in a gum leaf. The browser tab shows the same mark from public/icon.svg. */
export function Logo({ markOnly = false, className }: LogoProps) {
  return (
    <span className={clsx('items-center gap-2 preset:inline-flex preset:text-heading', className)}>
      <svg viewBox="0 0 32 32" aria-hidden className="size-[1.4em] shrink-0 fill-white">
        <path className="fill-accent" d="M16 0h13a3 3 0 0 1 3 3v13A16 16 0 1 1 16 0Z" />
        <circle cx="16" cy="16" r="7.5" strokeWidth="3" className="fill-none stroke-white" />
        <circle cx="18" cy="14" r="2" />
        <circle cx="26.5" cy="5.5" r="1.75" />
      </svg>
      <span className={markOnly ? 'sr-only' : 'font-extrabold tracking-[-0.03em]'}>{BRAND_NAME}</span>
    </span>
  )
}
