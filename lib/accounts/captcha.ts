/** A token is made for one form and passes for no other. */
export type CaptchaAction = 'login' | 'register' | 'restore' | 'contact'

export const CAPTCHA_ERRORS = {
  key: 'No key provided',
  version: 'No version provided',
  script: 'Failed to load script',
} as const
