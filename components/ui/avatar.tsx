import clsx from 'clsx'
import { Icon } from './icon'

const SIZES = {
  xs: 'size-6 text-[0.625rem]',
  sm: 'size-8 text-xs',
  md: 'size-10 text-sm',
  lg: 'size-14 text-lg',
  xl: 'size-24 text-3xl',
}

interface AvatarProps {
  name: string
  src?: string | null
  size?: keyof typeof SIZES
}

function initialsOf(name: string) {
  const firstLetters = name.match(/(?<=^|\s)\p{L}/gu) ?? []
  return firstLetters.slice(0, 2).join('').toUpperCase()
}

/** Hidden from screen readers: put the member's name beside it, or on the control that holds it. */
export function Avatar({ name, src, size = 'md' }: AvatarProps) {
  return (
    <span
      aria-hidden
      className={clsx(
        'shrink-0 items-center justify-center overflow-hidden rounded-full bg-accent-soft font-bold text-accent select-none preset:inline-flex',
        SIZES[size],
      )}
    >
      {src ? (
        <img src={src} alt="" loading="lazy" className="size-full object-cover" />
      ) : (
        initialsOf(name) || <Icon name="user" className="size-1/2" />
      )}
    </span>
  )
}
