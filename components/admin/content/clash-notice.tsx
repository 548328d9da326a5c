import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button'
import { Notice } from '@/components/ui/notice'

interface ClashNoticeProps {
  edit: { hasClash: boolean; discard: () => void; keepMine: () => void }
  /** The other operator's version. */
  children: ReactNode
}

const bringIntoView = (element: HTMLElement | null) => {
  element?.scrollIntoView({ block: 'center' })
}

export function ClashNotice({ edit, children }: ClashNoticeProps) {
  if (!edit.hasClash) return null
  return (
    <div ref={bringIntoView}>
      <Notice
        tone="warning"
        title="Another operator saved this while you were editing"
        action={
          <div className="flex flex-wrap gap-2">
            <Button variant="secondary" size="sm" onClick={edit.discard}>
              Use theirs
            </Button>
            <Button variant="secondary" size="sm" onClick={edit.keepMine}>
              Keep mine
            </Button>
          </div>
        }
      >
        <p>Your text is still in the form. If you keep it, saving replaces theirs:</p>
        <div
          role="group"
          aria-label="Their version"
          tabIndex={0}
          className="mt-2 max-h-56 overflow-y-auto rounded-control bg-surface p-3 wrap-anywhere whitespace-pre-wrap"
        >
          {children}
        </div>
      </Notice>
    </div>
  )
}
