import type { Config } from '../config/read-config'

const RECAPTCHA = {
  script: ['https://www.google.com/recaptcha/', 'https://www.gstatic.com/recaptcha/'],
  connect: ['https://www.google.com/recaptcha/'],
  frame: ['https://www.google.com/recaptcha/', 'https://recaptcha.google.com/recaptcha/'],
}

const GOOGLE_LOGIN = {
  script: ['https://accounts.google.com/gsi/client'],
  style: ['https://accounts.google.com/gsi/style'],
  connect: ['https://accounts.google.com/gsi/'],
  frame: ['https://accounts.google.com/gsi/'],
}

const FACEBOOK_LOGIN = {
  script: ['https://connect.facebook.net'],
  img: ['https://*.facebook.com'],
  connect: ['https://*.facebook.com', 'https://connect.facebook.net'],
  frame: ['https://*.facebook.com'],
}

type Kind = 'script' | 'style' | 'img' | 'connect' | 'frame'

/** What the captcha and the login providers load in a page. Each is allowed only when its keys are set. */
export function entrySources({ captcha, googleClientId, facebook }: Config, kind: Kind): string[] {
  const inUse: Partial<Record<Kind, string[]>>[] = [
    captcha ? RECAPTCHA : {},
    googleClientId ? GOOGLE_LOGIN : {},
    facebook ? FACEBOOK_LOGIN : {},
  ]
  return inUse.flatMap((sources) => sources[kind] ?? [])
}
