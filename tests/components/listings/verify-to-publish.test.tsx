import { screen } from '@testing-library/react'
import { expect, it } from 'vitest'
import { VerifyToPublish } from '@/components/listings/own/verify-to-publish'
import { PROFILE, renderApp } from '../../support/render-app'

const renderAt = (path) => renderApp(<VerifyToPublish returnPath="/listings" />, { profile: PROFILE, path })

it('confirms the check to an owner whose webhook arrived before they came back', () => {
  renderAt('/listings?identity_check=1')
  expect(screen.getByText('Your identity is verified')).toBeInTheDocument()
})

it('shows nothing to an owner who was verified all along', () => {
  expect(renderAt('/listings').container).toBeEmptyDOMElement()
})
