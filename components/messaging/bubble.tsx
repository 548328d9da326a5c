import clsx from 'clsx'
import type { ReactNode } from 'react'
import { LinkedText } from './linked-text'

interface Props {
  author: string
  isOwn: boolean
  text: string
  hasLinks?: boolean
  picture?: ReactNode
  /** The time, or how the sending is going. */
  children: ReactNode
}

export function Bubble({ author, isOwn, text, hasLinks, picture, children }: Props) {
  return (
    <div
      className={clsx(
        'max-w-[min(85%,32rem)] rounded-card',
        picture ? 'w-72 p-1' : 'w-fit',
        isOwn ? 'ml-auto rounded-br-sm bg-accent text-white' : 'rounded-bl-sm bg-sunken',
      )}
    >
      <span className="sr-only">{author}: </span>
      {picture}
      <div
        className={clsx(
          'flex flex-wrap items-baseline justify-end gap-x-3',
          picture ? 'px-2.5 py-1' : 'px-3.5 py-2',
        )}
      >
        {text && (
          <p dir="auto" className="min-w-0 grow whitespace-pre-wrap">
            {hasLinks ? <LinkedText text={text} /> : text}
          </p>
        )}
        <span className={clsx('text-xs', isOwn ? 'text-white/80' : 'text-muted')}>{children}</span>
      </div>
    </div>
  )
}
