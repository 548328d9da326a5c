import { notFound } from 'next/navigation'
import { pageContext } from './page-context'

/** Every console page calls it, since a layout is not rendered again on a move between its pages. */
export async function operatorPageContext() {
  const { runtime, member } = await pageContext()
  if (!member?.isOperator) notFound()
  return { runtime, member }
}
