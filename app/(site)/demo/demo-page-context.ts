import { notFound } from 'next/navigation'
import { pageContext } from '@/server/flows/page-context'
import { publicSettings } from '@/server/platform/config/public-settings'

/** In live mode the demo's pages do not exist. */
export async function demoPageContext() {
  const context = await pageContext()
  if (!publicSettings(context.runtime.config).isDemo) notFound()
  return context
}
