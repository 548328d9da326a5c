import clsx from 'clsx'
import { UploadRow } from '@/components/photos/upload-row'
import { Button } from '@/components/ui/button'
import { ButtonLink } from '@/components/ui/button-link'
import { Card } from '@/components/ui/card'
import { RetryNotice } from '@/components/ui/retry-notice'
import { useDraftPhotos } from '@/hooks/inventory/use-draft-photos'
import { usePublishDraft } from '@/hooks/inventory/use-publish-drafts'
import { useMayPublish } from '@/hooks/listings/own/use-may-publish'
import { useSettings } from '@/hooks/ui/app-context'
import { useFileDrop } from '@/hooks/ui/use-file-drop'
import type { GridDraft } from '@/lib/api/contracts/inventory'
import { formatDollars } from '@/lib/pricing/money'
import { routes } from '@/lib/routes/routes'
import { DraftPhotos } from './draft-photos'

interface Props {
  draft: GridDraft
  /** A published draft leaves the grid, and must not take the keyboard's focus with it. */
  onLeaving: () => void
}

export function DraftCard({ draft, onLeaving }: Props) {
  const { currency } = useSettings()
  const mayPublish = useMayPublish()
  const { photos, problems, failure, isBusy, setPhotos, queue } = useDraftPhotos(draft)
  const { isDraggedOver, area, input } = useFileDrop(queue.add)
  const publishing = usePublishDraft(draft, onLeaving)
  const { id, name, price, suburb } = draft
  const [problem, ...otherProblems] = problems

  return (
    <Card
      as="li"
      {...area}
      className={clsx('flex flex-col gap-3 p-3 sm:p-3', isDraggedOver && 'border-accent ring-2 ring-accent')}
    >
      <DraftPhotos name={name} photos={photos} input={input} onChange={setPhotos} />
      {queue.uploads.length > 0 && (
        <ul aria-label={`Uploads for ${name}`} className="space-y-2">
          {queue.uploads.map((upload) => (
            <UploadRow key={upload.id} upload={upload} queue={queue} />
          ))}
        </ul>
      )}
      {failure && (
        <RetryNotice title="The photos are not saved" onRetry={() => setPhotos(photos)}>
          {failure}
        </RetryNotice>
      )}
      <div className="flex-1 px-1 text-sm">
        <h2 className="line-clamp-2 text-base font-semibold wrap-anywhere">{name}</h2>
        <p className="text-muted">
          {[price ? `${formatDollars(price, currency)} a day` : 'No price yet', suburb]
            .filter(Boolean)
            .join(' · ')}
        </p>
        <p
          aria-live="polite"
          className={clsx('mt-2', problem ? 'text-warning' : 'font-semibold text-success')}
        >
          {problem ?? 'Ready to publish'}
          {otherProblems.length > 0 && `, and ${otherProblems.length} more`}
        </p>
      </div>
      <div className="flex gap-2 *:flex-1">
        <Button
          size="sm"
          aria-label={`Publish ${name}`}
          disabled={!mayPublish || isBusy || Boolean(problem ?? failure)}
          loading={publishing.isPending}
          onClick={() => publishing.mutate()}
        >
          Publish
        </Button>
        <ButtonLink
          variant="secondary"
          size="sm"
          icon="pencil-edit-02"
          aria-label={`Edit ${name}`}
          href={routes.editListing({ type: 'equipment', id })}
        >
          Edit
        </ButtonLink>
      </div>
    </Card>
  )
}
