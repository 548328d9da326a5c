import { describe, expect, it } from 'vitest'
import { authRedirect, registrationCompletion } from '@/lib/accounts/guards'
import { localPath } from '@/lib/accounts/local-path'

describe('authRedirect', () => {
  it.each([
    '/settings/account',
    '/messages',
    '/add-new',
    '/rentals/all',
    '/lendings',
    '/profile',
    '/listings',
  ])('sends a visitor from %s to log in, and lets a member through', (pathname) => {
    expect(authRedirect({ pathname, hasToken: false })).toBe('/login')
    expect(authRedirect({ pathname, hasToken: true })).toBeNull()
  })

  it.each(['/', '/cart', '/user/zoe/listings', '/settings-guide'])('leaves %s open', (pathname) => {
    expect(authRedirect({ pathname, hasToken: false })).toBeNull()
  })
})

describe('registrationCompletion', () => {
  it.each([
    [{ pathname: '/search', hasToken: true, status: '0' }, '/sign-up/completion'],
    [{ pathname: '/sign-up/completion', hasToken: true, status: '0' }, null],
    [{ pathname: '/search', hasToken: false, status: '0' }, null],
    [{ pathname: '/search', hasToken: true, status: '1' }, null],
    [{ pathname: '/search', hasToken: true, status: undefined }, null],
  ])('steers %j to %s', (visit, destination) => {
    expect(registrationCompletion(visit)).toBe(destination)
  })
})

describe('localPath', () => {
  it('keeps a path with its query', () => {
    expect(localPath('/rentals/all?page=2')).toBe('/rentals/all?page=2')
  })

  it.each([
    '//example.com',
    '/\\example.com',
    '/\t/example.com',
    '/.//example.com',
    'https://example.com',
    'javascript:alert(1)',
    '//',
    '',
    undefined,
  ])('turns %j into the home page', (path) => expect(localPath(path)).toBe('/'))
})
