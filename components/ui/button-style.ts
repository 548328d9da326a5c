import clsx from 'clsx'

export const BUTTON_VARIANTS = {
  primary: 'bg-accent text-white hover:bg-accent-strong',
  secondary: 'border border-ink/20 bg-surface text-ink shadow-card hover:border-ink/40 hover:bg-sunken',
  ghost: 'hover:bg-ink/6 preset:text-ink',
  danger: 'bg-danger text-white hover:bg-danger-strong',
}

const BUTTON_SIZES = {
  sm: 'min-h-9 gap-1.5 px-3.5 text-sm pointer-coarse:min-h-touch',
  md: 'min-h-touch gap-2 px-5 text-sm',
  lg: 'min-h-13 gap-2 px-6 text-base',
}

export const BUTTON_BASE =
  'items-center justify-center transition-colors select-none disabled:pointer-events-none preset:inline-flex'

export interface ButtonLook {
  variant?: keyof typeof BUTTON_VARIANTS
  size?: keyof typeof BUTTON_SIZES
  fullWidth?: boolean
  className?: string
}

export function buttonStyle({ variant = 'primary', size = 'md', fullWidth, className }: ButtonLook = {}) {
  return clsx(
    BUTTON_BASE,
    'py-1 text-center font-semibold preset:rounded-control',
    BUTTON_VARIANTS[variant],
    BUTTON_SIZES[size],
    fullWidth && 'w-full',
    className,
  )
}
