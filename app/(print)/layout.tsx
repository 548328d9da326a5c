import type { ReactNode } from 'react'
import { NavigationProgress } from '@/components/ui/progress/navigation-progress'
import '@/styles/print.css'

export default function PrintLayout({ children }: { children: ReactNode }) {
  return (
    <main className="mx-auto max-w-4xl pb-12 sm:px-6 print:max-w-none print:p-0">
      <NavigationProgress />
      {children}
    </main>
  )
}
