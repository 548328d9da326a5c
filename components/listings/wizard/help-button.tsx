import { useState } from 'react'
import { Button } from '@/components/ui/button'
import { Dialog } from '@/components/ui/dialog'
import { Icon } from '@/components/ui/icon'

interface Props {
  topic: string
  advice: string[]
}

export function HelpButton({ topic, advice }: Props) {
  const [isOpen, setIsOpen] = useState(false)

  return (
    <>
      <Button variant="ghost" size="sm" icon="help-circle" onClick={() => setIsOpen(true)}>
        Help
      </Button>
      <Dialog open={isOpen} onClose={() => setIsOpen(false)} title="Help" description={topic}>
        <ul className="space-y-4 text-pretty">
          {advice.map((tip) => (
            <li key={tip} className="flex gap-3">
              <Icon name="checkmark-circle-02" className="mt-0.5 text-accent" />
              {tip}
            </li>
          ))}
        </ul>
      </Dialog>
    </>
  )
}
