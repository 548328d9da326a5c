import type { Metadata } from 'next'
import { notFound } from 'next/navigation'
import { WizardStep } from '@/components/listings/wizard/wizard-step'
import { findStep, findType } from '@/lib/listings/steps'
import type { RouteProps } from '@/lib/routes/route-props'

type Props = RouteProps<'type' | 'step'>

async function stepOf({ params }: Props) {
  const { type, step } = await params
  return findStep(findType(type) ?? notFound(), step) ?? notFound()
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  return { title: (await stepOf(props)).title }
}

export default async function StepPage(props: Props) {
  return <WizardStep {...await stepOf(props)} />
}
