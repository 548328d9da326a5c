interface Limit {
  tries: number
  minutes: number
  /** Completes "Too many …". */
  of: string
}

/** A window opens at the first try, and refused tries do not lengthen it. */
export const RATE_RULES = {
  loginByAddress: { tries: 100, minutes: 10, of: 'attempts to log in' },
  loginByEmailAndAddress: { tries: 10, minutes: 10, of: 'attempts to log in' },
  // Well above what one address can add, so that one stranger cannot lock a member out.
  loginByEmail: { tries: 60, minutes: 10, of: 'attempts to log in' },
  password: { tries: 10, minutes: 10, of: 'wrong passwords' },
  passwordChange: { tries: 10, minutes: 60, of: 'changes of password' },
  restoreByAddress: { tries: 30, minutes: 15, of: 'requests for a reset link' },
  restoreByEmail: { tries: 5, minutes: 15, of: 'requests for a reset link' },
  reset: { tries: 30, minutes: 15, of: 'attempts to set a password' },
  signUp: { tries: 60, minutes: 60, of: 'attempts to sign up' },
  contact: { tries: 10, minutes: 60, of: 'messages' },
  code: { tries: 10, minutes: 60, of: 'codes requested' },
  // Well above what one client can add, as for logins.
  codeByEmail: { tries: 60, minutes: 60, of: 'codes requested' },
  upload: { tries: 300, minutes: 10, of: 'uploads' },
  calendar: { tries: 60, minutes: 10, of: 'calendars read' },
  message: { tries: 60, minutes: 1, of: 'messages' },
  sheet: { tries: 200, minutes: 10, of: 'imports and exports' },
  dataExport: { tries: 10, minutes: 60, of: 'downloads of your data' },
} satisfies Record<string, Limit>

export type RateRule = keyof typeof RATE_RULES
