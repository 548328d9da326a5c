'use client'

import { useState } from 'react'
import { Button } from '@/components/ui/button'
import { ChoiceCards } from '@/components/ui/fields/choice-cards'
import { Icon } from '@/components/ui/icon'
import { Notice } from '@/components/ui/notice'
import { useMayPublish } from '@/hooks/listings/own/use-may-publish'
import { useCloseWizard } from '@/hooks/listings/wizard/use-close-wizard'
import { useGoTo } from '@/hooks/ui/use-go-to'
import { useIsHydrated } from '@/hooks/ui/use-is-hydrated'
import { clearDraft, readDraft } from '@/lib/listings/drafts/draft-storage'
import { LISTING_TYPES, type ListingType } from '@/lib/listings/listing'
import { FIRST_PAGE, pagePath, TYPE_CHOICE_TITLE } from '@/lib/listings/steps'
import { TYPE_ADVICE } from './advice'
import { HelpButton } from './help-button'
import { StepHeader } from './step-header'
import { UnfinishedDraft } from './unfinished-draft'
import { WizardBanner } from './wizard-banner'
import { FooterStartButton, WizardFrame } from './wizard-frame'

const CHOICES = [
  {
    value: 'equipment',
    label: 'Equipment',
    description: 'Cameras, lenses, lighting, audio, grip and drones',
    icon: <Icon name="camera-01" />,
  },
  {
    value: 'location',
    label: 'Location',
    description: 'A studio, home, warehouse or other space to shoot in',
    icon: <Icon name="building-03" />,
  },
]

export function TypeChoice({ memberId }: { memberId: number }) {
  const goTo = useGoTo()
  const close = useCloseWizard()
  const mayPublish = useMayPublish()
  const isHydrated = useIsHydrated()
  const [type, setType] = useState<ListingType>('equipment')

  function start() {
    // A listing that was saved without its popup being closed is finished all the same.
    if (readDraft({ memberId, type })?.saved) clearDraft({ memberId, type })
    goTo(pagePath(type, FIRST_PAGE))
  }

  return (
    <WizardFrame
      banner={<WizardBanner />}
      controls={<HelpButton topic={TYPE_CHOICE_TITLE} advice={TYPE_ADVICE} />}
      footer={
        <>
          <FooterStartButton disabled={!isHydrated} onClick={close}>
            Close
          </FooterStartButton>
          <Button className="min-w-36" disabled={!isHydrated} onClick={start}>
            Next step
          </Button>
        </>
      }
    >
      <StepHeader
        title={TYPE_CHOICE_TITLE}
        subtitle="It takes a few minutes, and your progress is kept as you go."
      />
      <ChoiceCards
        label="Type of listing"
        hideLabel
        columns={1}
        options={CHOICES}
        value={type}
        disabled={!isHydrated}
        onChange={({ target }) => setType(target.value === 'location' ? 'location' : 'equipment')}
      />
      {!mayPublish && (
        <Notice title="You’ll verify your identity before publishing" className="mt-6">
          Have your licence or passport handy for the last step, or save the listing as a draft and verify
          later.
        </Notice>
      )}
      <div className="mt-8">
        {isHydrated &&
          LISTING_TYPES.map((kind) => <UnfinishedDraft key={kind} memberId={memberId} type={kind} />)}
      </div>
    </WizardFrame>
  )
}
