import type { Metadata } from 'next'
import { DraftPreview } from '@/components/listings/wizard/draft-preview'

export const metadata: Metadata = { title: 'Preview your listing' }

export default function PreviewPage() {
  return <DraftPreview />
}
