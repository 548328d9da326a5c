import type { Metadata } from 'next'
import { operatorPageContext } from '@/server/flows/operator-page-context'

/** A page's `generateMetadata`. A fixed title would tell anyone who gets the 404 what is behind it. */
export const titled = (title: string) => async (): Promise<Metadata> => {
  await operatorPageContext()
  return { title }
}
