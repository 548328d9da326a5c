import type { ReactNode } from 'react'
import { NavigationLayout } from '@/components/shell/navigation/navigation-layout'

export default function ListingsLayout({ children }: { children: ReactNode }) {
  return <NavigationLayout>{children}</NavigationLayout>
}
