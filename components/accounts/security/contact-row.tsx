import { useState, type ComponentProps } from 'react'
import { Button } from '@/components/ui/button'
import { EmailText } from '@/components/ui/email-text'
import { ChangeContactDialog } from './change-contact-dialog'

type ContactRowProps = Omit<ComponentProps<typeof ChangeContactDialog>, 'onClose'> & { value: string }

export function ContactRow({ value, ...change }: ContactRowProps) {
  const [isChanging, setChanging] = useState(false)
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
      <p className="min-w-0 font-medium wrap-anywhere">
        <EmailText>{value}</EmailText>
      </p>
      <Button variant="secondary" size="sm" className="shrink-0" onClick={() => setChanging(true)}>
        Change <span className="sr-only">{change.channel === 'email' ? 'e-mail' : 'phone'}</span>
      </Button>
      {isChanging && <ChangeContactDialog {...change} onClose={() => setChanging(false)} />}
    </div>
  )
}
