/** Kept apart from `routes`, which every public page loads. */
export const authRoutes = {
  restorePassword: '/forgot-password',
  resetPassword: '/reset-password',
  googleStart: '/google-auth',
  googleCallback: '/login/google',
  accountClosed: '/account-closed',
} as const
