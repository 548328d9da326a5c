import { useState } from 'react'
import { z } from 'zod'
import { PhotoPicker } from '@/components/orders/evidence/photo-picker'
import { Button } from '@/components/ui/button'
import { WordsField } from '@/components/ui/fields/words-field'
import { FormDialog } from '@/components/ui/form-dialog'
import { useRecordHandover } from '@/hooks/orders/use-evidence'
import { useEvidencePhotos } from '@/hooks/orders/use-evidence-photos'
import { useShowAlert } from '@/hooks/ui/app-context'
import { useField, useForm } from '@/hooks/ui/use-form'
import type { Order } from '@/lib/api/contracts/orders'
import { HOUR_MS } from '@/lib/calendar/durations'
import { optionalWords } from '@/lib/forms/rules'
import type { HandoverKind } from '@/lib/orders/handovers'
import { CLAIM_WINDOW_MS } from '@/lib/orders/lifecycle'
import { capitalise, handoverName, isForStudio, otherParty } from '@/lib/orders/wording'
import { KitChecklist, kitOf } from './kit-checklist'
import { SerialFields, serialNumbersOf, type TypedSerials } from './serial-fields'

const schema = z.object({
  kit: z.array(z.string()),
  serials: z.custom<TypedSerials>().transform(serialNumbersOf),
  note: optionalWords,
})

function isDue({ status, today, start_date, end_date, is_overdue }: Order, kind: HandoverKind) {
  if (kind === 'return') return status === 'PickedUp' && (today === end_date || is_overdue)
  return status === 'Accepted' || (status === 'PickedUp' && today === start_date && today !== end_date)
}

function describe(order: Order, kind: HandoverKind) {
  return kind === 'return' && order.role === 'owner' && !order.is_return_confirmed
    ? `This confirms that you have it back. You then have ${CLAIM_WINDOW_MS / HOUR_MS} hours to make a claim.`
    : `${otherParty(order).name} sees this record, and it cannot be changed later.`
}

/** Stays mounted when the handover is not open, so that a refresh never takes a half-made record away. */
export function RecordHandover({ order, kind }: { order: Order; kind: HandoverKind }) {
  const [isOpen, setOpen] = useState(false)
  const form = useForm({
    schema,
    defaultValues: { kit: [], serials: {}, note: '' },
    keep: { name: `${order.order_id}:${kind}`, fields: ['kit', 'serials', 'note'] },
  })
  const ticks = useField(form, 'kit')
  const serials = useField(form, 'serials')
  const note = useField(form, 'note')
  const evidence = useEvidencePhotos(order.order_id, kind)
  const record = useRecordHandover(order.order_id)
  const showAlert = useShowAlert()
  const name = handoverName(order, kind)
  const kit = kitOf(order)

  function save(typed: z.output<typeof schema>) {
    const checklist = kit.map((item) => ({
      listing_id: item.listingId,
      name: item.name,
      is_present: typed.kit.includes(item.key),
    }))
    record.mutate(
      { kind, checklist, serial_numbers: typed.serials, note: typed.note, photos: evidence.ids },
      {
        onSuccess() {
          form.clear()
          setOpen(false)
          showAlert({ text: `${capitalise(name)} recorded` })
        },
      },
    )
  }

  return (
    <>
      {order.open_handovers.includes(kind) && (
        <Button
          icon="camera-01"
          variant={isDue(order, kind) ? 'primary' : 'secondary'}
          onClick={() => setOpen(true)}
        >
          Record {name}
        </Button>
      )}
      <FormDialog
        open={isOpen}
        onClose={() => setOpen(false)}
        size="md"
        title={`Record the ${name}`}
        description={describe(order, kind)}
        submitLabel={evidence.isUploading ? 'Uploading photos' : `Confirm ${name}`}
        form={form}
        onSubmit={save}
        disabled={evidence.isUploading}
        isPending={record.isPending}
        error={record.error}
      >
        {kit.length > 0 && <KitChecklist items={kit} ticked={ticks.value} onChange={ticks.onChange} />}
        <PhotoPicker
          evidence={evidence}
          hint={
            isForStudio(order)
              ? 'Show the floor, the walls and any marks.'
              : 'Show each side, the glass and any marks.'
          }
        />
        <SerialFields order={order} kind={kind} {...serials} />
        <WordsField label="Note (optional)" {...note} />
      </FormDialog>
    </>
  )
}
