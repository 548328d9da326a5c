import { useState, type ComponentProps } from 'react'
import { Button } from '@/components/ui/button'
import { ChangeContactDialog } from './change-contact-dialog'

type ContactRowProps = Omit<ComponentProps<typeof ChangeContactDialog>, 'onClose'> & { value: string }

export function ContactRow({ value, ...change }: ContactRowProps) {
  const [isChanging, setChanging] = useState(false)
  return (
    <div className="flex items-center justify-between gap-4">
      <p className="min-w-0 font-medium wrap-anywhere">{value}</p>
      <Button variant="secondary" size="sm" className="shrink-0" onClick={() => setChanging(true)}>
        Change <span className="sr-only">{change.channel === 'email' ? 'e-mail' : 'phone'}</span>
      </Button>
      {isChanging && <ChangeContactDialog {...change} onClose={() => setChanging(false)} />}
    </div>
  )
}
