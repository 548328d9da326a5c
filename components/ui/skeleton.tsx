import clsx from 'clsx'

/** Give it the size of the content that it stands in for. */
export function Skeleton({ className }: { className?: string }) {
  return (
    <span aria-hidden className={clsx('animate-pulse bg-ink/8 preset:block preset:rounded-lg', className)} />
  )
}
