import type { ReactNode } from 'react'
import { NavigationProgress } from '@/components/ui/progress/navigation-progress'

export default function WizardLayout({ children }: { children: ReactNode }) {
  return (
    <>
      <NavigationProgress />
      {children}
    </>
  )
}
