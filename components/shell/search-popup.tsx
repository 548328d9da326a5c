import { Dialog } from '@/components/ui/dialog'
import { HeaderSearch } from './header-search'

export function SearchPopup({ onClose }: { onClose: () => void }) {
  return (
    <Dialog open title="Search" size="overlay" onClose={onClose}>
      <HeaderSearch suggestions="inline" />
    </Dialog>
  )
}
