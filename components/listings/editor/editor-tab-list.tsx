import clsx from 'clsx'
import { Tabs } from 'radix-ui'
import { useEffect, useRef } from 'react'
import { Icon } from '@/components/ui/icon'
import { tabsOf } from '@/lib/listings/drafts/draft-tabs'
import type { ListingType } from '@/lib/listings/listing'
import { SECTION_NAMES } from '@/lib/listings/steps'

interface Props {
  type: ListingType
  openPage: number
  wrongPages: ReadonlySet<number>
  isJudged: boolean
}

const TAB =
  'flex h-12 shrink-0 items-center gap-1.5 rounded-t-lg border-b-2 border-transparent px-2.5 text-sm font-semibold -outline-offset-2 transition-colors aria-selected:border-current'

export function EditorTabList({ type, openPage, wrongPages, isJudged }: Props) {
  const list = useRef<HTMLDivElement>(null)
  // On a phone the tabs scroll sideways, and a refused save may open one that is out of sight.
  useEffect(() => {
    list.current
      ?.querySelector('[aria-selected="true"]')
      ?.scrollIntoView({ block: 'nearest', inline: 'center' })
  }, [openPage])

  return (
    <Tabs.List
      ref={list}
      aria-label="Parts of the listing"
      className="relative -mx-4 flex gap-1 overflow-x-auto border-b px-2 md:mx-0 md:px-0"
    >
      {tabsOf(type).map(({ section, page }) => {
        const isWrong = wrongPages.has(page)
        return (
          <Tabs.Trigger
            key={section}
            value={String(page)}
            // Radix focuses a clicked tab by script, which would draw the keyboard's ring around it.
            onMouseDown={({ currentTarget }) => currentTarget.focus({ focusVisible: false })}
            className={clsx(
              TAB,
              isWrong && isJudged ? 'text-danger' : 'text-muted hover:text-ink aria-selected:text-accent',
            )}
          >
            {SECTION_NAMES[section]}
            {isWrong && (
              <>
                {isJudged ? (
                  <Icon name="alert-circle" className="size-4" />
                ) : (
                  <span className="size-1.5 rounded-full bg-warning" />
                )}
                <span className="sr-only">{isJudged ? '(has errors)' : '(unfinished)'}</span>
              </>
            )}
          </Tabs.Trigger>
        )
      })}
    </Tabs.List>
  )
}
