import { EmailText } from '@/components/ui/email-text'
import { formatPhone } from '@/lib/accounts/phone'

export function CodeStatus({ to, codesSent }: { to: string; codesSent: number }) {
  return (
    <p role="status" className="text-sm text-ink-soft">
      {codesSent === 0 ? 'We will send a' : codesSent === 1 ? 'We sent a' : 'We sent a new'} six-digit code to{' '}
      <strong className="font-semibold wrap-anywhere text-ink">
        <EmailText>{formatPhone(to)}</EmailText>
      </strong>
      .
    </p>
  )
}
