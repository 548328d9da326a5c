import { useRef } from 'react'
import { Button } from '@/components/ui/button'
import { buttonStyle } from '@/components/ui/button-style'
import { TextField } from '@/components/ui/fields/text-field'
import { useShowAlert } from '@/hooks/ui/app-context'

export function FeedAddress({ url }: { url: string }) {
  const field = useRef<HTMLInputElement>(null)
  const showAlert = useShowAlert()

  async function copy() {
    try {
      await navigator.clipboard.writeText(url)
      showAlert({ text: 'Address copied' })
    } catch {
      field.current?.select()
      showAlert({
        type: 'error',
        text: 'Your browser would not copy the address. It is selected for you to copy.',
      })
    }
  }

  return (
    <>
      <TextField
        ref={field}
        label="Your secret address"
        hint="In your calendar app, add a calendar from a URL. Anyone who has this address can see your bookings."
        readOnly
        value={url}
        onFocus={({ target }) => target.select()}
        className="mt-4"
      />
      <div className="mt-4 flex flex-wrap gap-3 max-sm:*:grow">
        <Button variant="secondary" icon="copy-01" onClick={() => void copy()}>
          Copy address
        </Button>
        <a href={url.replace(/^https?/, 'webcal')} className={buttonStyle({ variant: 'secondary' })}>
          Open in calendar app
        </a>
      </div>
    </>
  )
}
