import clsx from 'clsx'
import type { IconName } from './icon-names'

interface IconProps<Name> {
  name: Name
  /** Only for an icon that says something the text beside it does not. */
  label?: string
  /** `size-*` resizes it from 20 px, `stroke-2` thickens it and `fill-current` makes it solid. */
  className?: string
}

/** Takes a category's `icon`, which is data and so cannot be checked against `IconName`. */
export function CategoryIcon({ name, label, className }: IconProps<string>) {
  return (
    <svg
      width={20}
      height={20}
      fill="none"
      strokeWidth={1.5}
      className={clsx('shrink-0', className)}
      {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}
    >
      <use href={`/generated/icons.svg#${name}`} />
    </svg>
  )
}

export function Icon(props: IconProps<IconName>) {
  return <CategoryIcon {...props} />
}
