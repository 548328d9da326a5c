export const COOKIES = {
  token: 'userToken',
  status: 'userStatus',
  redirectAfterLogin: 'redirectAfterLogin',
} as const
