import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { ConsoleFrame } from '@/components/admin/console-frame'
import { countQueue } from '@/server/admin'
import { operatorPageContext } from '@/server/flows/operator-page-context'

export const metadata: Metadata = { robots: { index: false, follow: false } }

export default async function ConsoleLayout({ children }: { children: ReactNode }) {
  const { runtime } = await operatorPageContext()
  return <ConsoleFrame waiting={await countQueue(runtime)}>{children}</ConsoleFrame>
}
