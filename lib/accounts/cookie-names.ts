export const COOKIES = {
  token: 'userToken',
  status: 'userStatus',
  redirectAfterLogin: 'redirectAfterLogin',
  location: 'userLocation',
} as const
