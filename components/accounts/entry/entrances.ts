import { routes } from '@/lib/routes/routes'
import { BRAND_NAME } from '@/lib/site/brand'
import { LoginForm } from './login-form'
import { RegisterForm } from './register-form'

/** The two ways in. Each is a popup and a page, and offers the other. */
export const ENTRANCES = {
  login: {
    title: 'Log in',
    welcome: `Welcome back to ${BRAND_NAME}.`,
    Form: LoginForm,
    path: routes.login,
    other: { name: 'register', question: 'New here?' },
  },
  register: {
    title: 'Sign up',
    welcome: `Welcome to ${BRAND_NAME}, the sharing platform for Australia’s photography community.`,
    Form: RegisterForm,
    path: routes.signUp,
    other: { name: 'login', question: 'Already a member?' },
  },
} as const

export type EntranceName = keyof typeof ENTRANCES
