/** Kept apart from `routes`, which every public page loads. */
export const authRoutes = {
  restorePassword: '/forgot-password',
  resetPassword: (token: string) => `/reset-password?token=${token}`,
  googleStart: '/google-auth',
  googleCallback: '/login/google',
} as const
