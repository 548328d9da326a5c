import { Button } from '@/components/ui/button'
import { Dialog } from '@/components/ui/dialog'
import { useEdits } from '@/hooks/listings/editor/use-edits'
import type { Saver } from '@/hooks/listings/editor/use-save-edits'
import { compareVersions } from '@/lib/listings/drafts/draft-comparison'
import { LISTING_MESSAGES } from '@/lib/listings/messages'

type Props = NonNullable<Saver['conflict']> & { isSaving: boolean }

const CELL = 'pr-3 pb-3 align-top sm:pt-3'
/** On a phone a field's name goes above its two values, which need the width. */
const ROW = 'grid-cols-2 max-sm:grid'

export function ConflictDialog({ rival, keepMine, takeOther, postpone, isSaving }: Props) {
  const { listingForm, withChanges } = useEdits()

  return (
    <Dialog
      open
      size="md"
      title="Which version do you want?"
      description={`${LISTING_MESSAGES.changedElsewhere} Saving yours replaces only what is listed below, and keeps the other changes.`}
      dismissible={!isSaving}
      onClose={postpone}
      footer={
        <>
          <Button variant="secondary" disabled={isSaving} onClick={takeOther}>
            Use the other
          </Button>
          <Button loading={isSaving} onClick={keepMine}>
            Save mine
          </Button>
        </>
      }
    >
      <table className="w-full table-fixed text-left text-sm wrap-break-word">
        <thead className="text-muted">
          <tr className={`${ROW} *:pr-3 *:pb-2 *:font-medium`}>
            <th scope="col" className="max-sm:sr-only sm:w-1/4">
              What differs
            </th>
            <th scope="col">Mine</th>
            <th scope="col">The other</th>
          </tr>
        </thead>
        <tbody>
          {compareVersions(withChanges(rival), rival.fields, listingForm.categories).map(
            ({ label, mine, other }) => (
              <tr key={label} className={`${ROW} border-t`}>
                <th scope="row" className="col-span-2 pt-3 pr-3 pb-1 align-top font-semibold">
                  {label}
                </th>
                <td className={CELL}>{mine}</td>
                <td className={CELL}>{other}</td>
              </tr>
            ),
          )}
        </tbody>
      </table>
    </Dialog>
  )
}
