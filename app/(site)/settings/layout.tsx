import type { ReactNode } from 'react'
import { NavigationLayout } from '@/components/shell/navigation/navigation-layout'

export default function SettingsLayout({ children }: { children: ReactNode }) {
  return <NavigationLayout>{children}</NavigationLayout>
}
