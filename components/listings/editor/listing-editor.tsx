'use client'

import { Tabs } from 'radix-ui'
import { ClashNotice } from '@/components/listings/own/clash-notice'
import { VerifyToPublish } from '@/components/listings/own/verify-to-publish'
import { StepFields } from '@/components/listings/wizard/step-fields'
import { useEditorTabs } from '@/hooks/listings/editor/use-editor-tabs'
import { useEdits } from '@/hooks/listings/editor/use-edits'
import { useSaveEdits } from '@/hooks/listings/editor/use-save-edits'
import { useGoTo } from '@/hooks/ui/use-go-to'
import { previewPathFrom, tabPath, tabsOf } from '@/lib/listings/drafts/draft-tabs'
import { EditorFrame } from './editor-frame'
import { EditorHeading } from './editor-heading'
import { EditorTabList } from './editor-tab-list'

export function ListingEditor() {
  const goTo = useGoTo()
  const { listing } = useEdits()
  const { formRef, page, open, wrongPages, isJudged, showErrors } = useEditorTabs()
  const saver = useSaveEdits(showErrors)
  const preview = () => saver.hasTitle() && goTo(previewPathFrom(listing, page))

  return (
    <EditorFrame saver={saver} switchView={{ label: 'Preview', onClick: preview }}>
      <EditorHeading listing={listing} />
      <VerifyToPublish returnPath={tabPath(listing, page)} />
      <ClashNotice clashes={listing.clashes} className="mb-6" />
      <Tabs.Root value={String(page)} onValueChange={(value) => open(Number(value))}>
        <EditorTabList type={listing.type} openPage={page} wrongPages={wrongPages} isJudged={isJudged} />
        <form ref={formRef} noValidate onSubmit={(event) => event.preventDefault()}>
          {tabsOf(listing.type).map((tab) => (
            <Tabs.Content
              key={tab.section}
              value={String(tab.page)}
              tabIndex={-1}
              className="pt-6 outline-none md:pt-8"
            >
              <h2 className="text-heading text-balance">{tab.title}</h2>
              <p className="mt-1 mb-6 text-pretty text-muted">{tab.subtitle}</p>
              <StepFields section={tab.section} />
            </Tabs.Content>
          ))}
        </form>
      </Tabs.Root>
    </EditorFrame>
  )
}
