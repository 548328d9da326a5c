import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { ConsoleFrame } from '@/components/admin/console-frame'
import { operatorPageContext } from '@/server/flows/operator-page-context'
import { countQueue } from '@/server/moderation'

export const metadata: Metadata = { robots: { index: false, follow: false } }

export default async function ConsoleLayout({ children }: { children: ReactNode }) {
  const { runtime } = await operatorPageContext()
  return <ConsoleFrame waiting={await countQueue(runtime)}>{children}</ConsoleFrame>
}
