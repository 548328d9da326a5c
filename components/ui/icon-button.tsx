import clsx from 'clsx'
import type { ComponentProps } from 'react'
import { BUTTON_BASE, BUTTON_VARIANTS, type ButtonLook } from './button-style'
import { Icon } from './icon'
import type { IconName } from './icon-names'

interface IconButtonProps extends ComponentProps<'button'>, Pick<ButtonLook, 'variant'> {
  icon: IconName
  /** The button's accessible name. */
  label: string
  size?: 'sm' | 'md'
}

export function IconButton({
  icon,
  label,
  variant = 'ghost',
  size = 'md',
  className,
  children,
  ...props
}: IconButtonProps) {
  return (
    <button
      type="button"
      aria-label={label}
      className={clsx(
        BUTTON_BASE,
        BUTTON_VARIANTS[variant],
        'shrink-0 rounded-full disabled:opacity-35 aria-disabled:cursor-default aria-disabled:opacity-35',
        size === 'sm' ? 'size-9 pointer-coarse:size-touch' : 'size-touch',
        className,
      )}
      {...props}
    >
      <Icon name={icon} className={clsx(size === 'sm' && 'size-4.5')} />
      {children}
    </button>
  )
}
