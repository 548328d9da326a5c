import type { ReactNode } from 'react'
import { NavigationProgress } from '@/components/shell/behaviours/navigation-progress'

export default function WizardLayout({ children }: { children: ReactNode }) {
  return (
    <>
      <NavigationProgress />
      {children}
    </>
  )
}
