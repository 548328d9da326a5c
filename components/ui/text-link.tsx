import clsx from 'clsx'
import { AppLink, type AppLinkProps } from './app-link'

/** Also for a button that reads as a link within a sentence. */
export const TEXT_LINK_STYLE =
  'rounded-xs font-semibold underline decoration-current/40 underline-offset-4 transition-colors hover:decoration-current preset:text-accent'

export function TextLink({ className, ...props }: AppLinkProps) {
  return <AppLink className={clsx(TEXT_LINK_STYLE, className)} {...props} />
}
