import clsx from 'clsx'
import type { HTMLAttributes } from 'react'

const WIDTHS = {
  narrow: 'preset:max-w-3xl',
  medium: 'preset:max-w-6xl',
  wide: 'preset:max-w-page',
}

interface ContainerProps extends HTMLAttributes<HTMLElement> {
  as?: 'div' | 'section' | 'main' | 'nav'
  size?: keyof typeof WIDTHS
}

export function Container({ as: Tag = 'div', size = 'wide', className, ...props }: ContainerProps) {
  return <Tag className={clsx('mx-auto w-full px-4 md:px-6 lg:px-10', WIDTHS[size], className)} {...props} />
}
