'use client'

import { useRef } from 'react'
import { TextLink } from '@/components/ui/text-link'
import { useSheetImport } from '@/hooks/inventory/use-sheet-import'
import { messageOf } from '@/lib/api/api-error'
import type { ImportProgress } from '@/lib/api/contracts/inventory'
import { draftGridPath } from '@/lib/inventory/paths'
import { countOf } from '@/lib/text/count-of'
import { ColumnGuide } from './column-guide'
import { ImportResult } from './import-result'
import { RunningImport } from './running-import'
import { SheetDownloads } from './sheet-downloads'
import { SheetDropZone } from './sheet-drop-zone'
import { SheetPreview } from './sheet-preview'

interface Props {
  initialProgress: ImportProgress | null
  draftCount: number
}

export function ImportScreen({ initialProgress, draftCount }: Props) {
  const { progress, reading, starting, stopping } = useSheetImport(initialProgress)
  const frame = useRef<HTMLDivElement>(null)
  // Each step replaces the control that led to it, which would leave the keyboard's focus nowhere.
  const moveOn = { onSuccess: () => frame.current?.focus({ preventScroll: true }) }

  function step() {
    if (progress.data?.status === 'running') {
      return (
        <RunningImport
          progress={progress.data}
          isOutOfTouch={progress.isError || progress.isPaused || stopping.isError}
          isStopping={stopping.isPending}
          onStop={() => stopping.mutate(undefined, moveOn)}
        />
      )
    }
    if (reading.data) {
      const { file, preview } = reading.data
      return (
        <SheetPreview
          fileName={file.name}
          preview={preview}
          isStarting={starting.isPending}
          error={starting.error ? messageOf(starting.error) : undefined}
          onStart={() => starting.mutate(file, moveOn)}
          onCancel={() => {
            reading.reset()
            starting.reset()
            moveOn.onSuccess()
          }}
        />
      )
    }
    return (
      <>
        {progress.data && <ImportResult progress={progress.data} />}
        <SheetDropZone
          readingName={reading.isPending ? reading.variables.name : undefined}
          error={reading.error ? messageOf(reading.error) : undefined}
          onFile={(file) => reading.mutate(file, moveOn)}
        />
        {draftCount > 0 && !progress.data?.created && (
          <p className="text-sm text-muted">
            You have {countOf(draftCount, 'draft')}.{' '}
            <TextLink href={draftGridPath()}>Add photos and publish</TextLink>
          </p>
        )}
        <SheetDownloads />
        <ColumnGuide />
      </>
    )
  }

  return (
    <div ref={frame} tabIndex={-1} className="space-y-6 outline-none">
      {step()}
    </div>
  )
}
