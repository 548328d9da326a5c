import { readFile } from 'node:fs/promises'
import { callApi, logInAsNewMember } from './support/fixtures'
import { button, field, hydrated, open, snapshot } from './support/screens'
import { expect, PHONE, test } from './support/test'

test.use(PHONE)

test('an operator writes a post, meets a colleague’s edit, and checks the books', async ({
  page,
  faults,
}) => {
  const { token, profile } = await logInAsNewMember(page, { operator: true })
  const slug = `notes-${profile.id}`

  await open(page, '/admin/content/new-post')
  await field(page, 'Title').fill(`Notes ${profile.id}`)
  await field(page, 'Summary').fill('What changed this month.')
  await field(page, 'Text').fill('## A {{feePercent}}% fee\n\nIt is <b>not bold</b>.')
  const preview = page.getByRole('region', { name: 'Preview' })
  await expect(preview.getByRole('heading', { name: 'A 5% fee' })).toBeVisible()
  await expect(preview).toContainText('<b>not bold</b>')
  await page.getByRole('switch', { name: 'Published' }).check()
  await button(page, 'Save post').click()
  await expect(page.getByRole('heading', { name: 'Edit post' })).toBeVisible()
  await hydrated(page)

  await field(page, 'Summary').fill('My summary.')
  const theirs = { title: 'Notes', summary: 'Their summary.', body: 'Text', is_published: true, version: 1 }
  await callApi(page, `POST /api/admin/content/posts/${slug}`, { token, body: theirs })
  faults.expect(/409/)
  await button(page, 'Save post').click()
  await expect(page.getByRole('group', { name: 'Their version' })).toContainText('Their summary.')
  await snapshot(page, 'post-clash')
  await button(page, 'Keep mine').click()
  await button(page, 'Save post').click()
  await expect(button(page, 'Discard changes')).toBeHidden()
  await page.goto(`/blog/${slug}`)
  await expect(page.getByRole('article')).toContainText('My summary.')

  await open(page, '/admin/books')
  await button(page, 'Check the books').click()
  await expect(page.getByRole('table', { name: 'Totals on each side' })).toBeVisible()
  const download = page.waitForEvent('download')
  await button(page, 'Download CSV').click()
  expect(await readFile(await (await download).path(), 'utf8')).toContain('Quarter start,Quarter end')
})
