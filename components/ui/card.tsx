import clsx from 'clsx'
import type { HTMLAttributes } from 'react'

interface CardProps extends HTMLAttributes<HTMLElement> {
  as?: 'div' | 'section' | 'article' | 'aside' | 'li'
}

/** Padded unless `className` says otherwise, as in `p-0`. */
export function Card({ as: Tag = 'div', className, ...props }: CardProps) {
  return (
    <Tag
      className={clsx(
        'rounded-card border preset:bg-surface preset:p-4 preset:shadow-card sm:preset:p-6',
        className,
      )}
      {...props}
    />
  )
}
