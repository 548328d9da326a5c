import { screen } from '@testing-library/react'
import { expect, it } from 'vitest'
import { AvatarUpload } from '@/components/accounts/profile/avatar-upload'
import { ProfileCard } from '@/components/shell/profile/profile-card'
import { useAvatar } from '@/hooks/accounts/profile/use-avatar'
import { useProfile } from '@/hooks/ui/app-context'
import { answer, PROFILE, refuse, renderApp } from '../../support/render-app'
import { ShownAlerts } from '../../support/shown-alerts'

it('gives a member’s name, year, badges, score and acceptance rate, and leads to their chat', () => {
  const member = { ...PROFILE, is_student: true, review_rate: 4.66, reviews_count: 3, acceptance_rate: 75 }
  const { container } = renderApp(<ProfileCard member={member} chatPath="/messages/7" nameAs="h1" />)

  expect(screen.getByRole('heading')).toHaveTextContent('Zoë N.')
  expect(container).toHaveTextContent(/Joined in 2027.*Identity verified.*Student/)
  expect(container).toHaveTextContent(/3 reviews4\.7Acceptance rate75%/)
  expect(screen.getByRole('link', { name: 'Message' })).toHaveAttribute('href', '/messages/7')
  expect(screen.queryByLabelText('Change your photo')).toBeNull()
})

it('gives a new member no score, and no acceptance rate yet', () => {
  const { container } = renderApp(<ProfileCard member={PROFILE} nameAs="h1" />)
  expect(container).toHaveTextContent('Reviews0Acceptance rateNew')
})

it('on one’s own profile has no Message button, and takes a PNG or JPEG photo', () => {
  renderApp(<ProfileCard member={PROFILE} avatar={<AvatarUpload />} nameAs="h2" />, { profile: PROFILE })
  expect(screen.queryByRole('link', { name: 'Message' })).toBeNull()
  expect(screen.getByLabelText('Change your photo')).toHaveAttribute('accept', 'image/png,image/jpeg')
})

function SaveAvatar() {
  const { save } = useAvatar()
  const crop = async () => new File([], 'avatar.png', { type: 'image/png' })
  return (
    <>
      <button onClick={() => save.mutate(crop)}>{useProfile().avatar ?? 'Save'}</button>
      <ShownAlerts />
    </>
  )
}

const saveAvatar = () => renderApp(<SaveAvatar />, { profile: PROFILE }).user.click(screen.getByText('Save'))

it('puts a saved photo in the profile', async () => {
  answer('POST /api/settings/update-avatar', { avatar: '/media/zoe.webp' })
  await saveAvatar()
  expect(await screen.findByText('/media/zoe.webp')).toBeVisible()
})

it('says when the photo could not be saved', async () => {
  refuse('POST /api/settings/update-avatar', 500, 'Broken')
  await saveAvatar()
  expect(await screen.findByText('Error: We were unable to save your photo... 👉👈')).toBeVisible()
})
