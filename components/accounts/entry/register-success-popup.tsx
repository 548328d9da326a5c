import { useState } from 'react'
import { Button } from '@/components/ui/button'
import { Dialog } from '@/components/ui/dialog'
import { useApp } from '@/hooks/ui/app-context'
import { loadPage } from '@/lib/browser/load-page'
import { writeStored } from '@/lib/browser/storage'
import { routes } from '@/lib/routes/routes'
import { BRAND_NAME } from '@/lib/site/brand'

export function RegisterSuccessPopup() {
  const { cookies } = useApp()
  const [isLeaving, setLeaving] = useState(false)

  function leave(path: string) {
    setLeaving(true)
    writeStored('signUpFlag', null)
    loadPage(path)
  }

  function close() {
    cookies.takeSavedPath()
    leave(routes.search)
  }

  return (
    <Dialog
      open
      title="Account created"
      description="One account is all you need, both to rent and to lend."
      dismissible={!isLeaving}
      onClose={close}
    >
      <Button
        size="lg"
        fullWidth
        loading={isLeaving}
        onClick={() => leave(cookies.takeSavedPath(routes.search))}
      >
        Explore {BRAND_NAME}
      </Button>
    </Dialog>
  )
}
