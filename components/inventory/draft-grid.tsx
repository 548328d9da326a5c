'use client'

import { useRef } from 'react'
import { OwnSearch } from '@/components/listings/own/own-search'
import { VerifyToPublish } from '@/components/listings/own/verify-to-publish'
import { ButtonLink } from '@/components/ui/button-link'
import { EmptyState } from '@/components/ui/empty-state'
import { Pagination } from '@/components/ui/pagination'
import type { GridDraft } from '@/lib/api/contracts/inventory'
import type { Page } from '@/lib/api/envelope'
import { draftGridPath, IMPORT_PATH } from '@/lib/inventory/paths'
import { routes } from '@/lib/routes/routes'
import { countOf } from '@/lib/text/count-of'
import { DraftCard } from './draft-card'
import { PublishReady } from './publish-ready'

export function DraftGrid({ items, meta, search }: Page<GridDraft> & { search?: string }) {
  const list = useRef<HTMLUListElement>(null)

  if (meta.total === 0 && !search) {
    return (
      <EmptyState
        icon="checkmark-circle-02"
        title="No drafts are waiting"
        description="Gear that you import stays here until you publish it."
        action={
          <>
            <ButtonLink href={routes.listings}>See your listings</ButtonLink>
            <ButtonLink variant="secondary" href={IMPORT_PATH}>
              Import a sheet
            </ButtonLink>
          </>
        }
      />
    )
  }

  return (
    <div className="space-y-6">
      <VerifyToPublish returnPath={draftGridPath()} />
      <div className="flex flex-wrap items-center gap-x-4 gap-y-3">
        <OwnSearch of="drafts" action={draftGridPath()} search={search} className="w-full sm:w-72" />
        <p role="status" className="flex-1 text-sm whitespace-nowrap text-muted">
          {search ? countOf(meta.total, 'match', 'matches') : countOf(meta.total, 'draft')}
        </p>
        <PublishReady />
      </div>
      {items.length > 0 ? (
        <ul
          ref={list}
          tabIndex={-1}
          aria-label="Drafts"
          className="grid grid-cols-1 gap-4 outline-none sm:grid-cols-2 xl:grid-cols-3"
        >
          {items.map((draft) => (
            <DraftCard
              key={draft.id}
              draft={draft}
              onLeaving={() => list.current?.focus({ preventScroll: true })}
            />
          ))}
        </ul>
      ) : (
        <EmptyState
          icon="search-01"
          title="No drafts match"
          description="Try another part of the name."
          action={
            <ButtonLink variant="secondary" href={draftGridPath()}>
              Show all drafts
            </ButtonLink>
          }
        />
      )}
      <Pagination meta={meta} hrefFor={(page) => draftGridPath({ search, page })} />
    </div>
  )
}
