import js from '@eslint/js'
import next from 'eslint-config-next/core-web-vitals'
import { defineConfig, globalIgnores } from 'eslint/config'
import typescript from 'typescript-eslint'

const STORAGES = ['localStorage', 'sessionStorage']
const USE_STORAGE = 'Use lib/browser/storage.ts, which copes with a storage that is full or forbidden.'

export default defineConfig(
  globalIgnores(['.next', 'dist', '.data', 'test-results', 'playwright-report', 'next-env.d.ts']),
  js.configs.recommended,
  next,
  typescript.configs.strict,
  {
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      // Photos use srcset over our own renditions, which costs no JavaScript.
      '@next/next/no-img-element': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['{app,components,hooks,lib,scripts,server,stores}/**/*.{ts,tsx}', 'middleware.ts'],
    extends: [typescript.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-misused-promises': ['error', { checksVoidReturn: { attributes: false } }],
    },
  },
  {
    files: ['{app,components,hooks,lib,stores}/**/*.{ts,tsx}'],
    rules: {
      'no-restricted-globals': ['error', ...STORAGES.map((name) => ({ name, message: USE_STORAGE }))],
      'no-restricted-properties': [
        'error',
        ...STORAGES.map((property) => ({ property, message: USE_STORAGE })),
      ],
    },
  },
  {
    files: ['{components,hooks,stores}/**/*.{ts,tsx}'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: ':matches(CallExpression, NewExpression)[callee.name=/^(fetch|XMLHttpRequest)$/]',
          message: 'Call the API through useApi().',
        },
        {
          selector: "Property[key.name='queryKey'][shorthand=false][value.type!='ArrayExpression']",
          message: 'Write the key in place, as [name, ...values].',
        },
      ],
    },
  },
  {
    files: ['{app,components,hooks}/**/*.{ts,tsx}'],
    ignores: ['components/ui/app-link.tsx', 'hooks/ui/use-form.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        { name: 'next/link', message: 'Use AppLink, which does not prefetch.' },
        {
          name: 'react-hook-form',
          importNames: ['useForm'],
          message: 'Use useForm from hooks/ui/use-form.ts.',
        },
      ],
    },
  },
  {
    // Playwright's fixtures call a function named `use`, which is no React hook.
    files: ['e2e/**'],
    rules: { 'react-hooks/rules-of-hooks': 'off' },
  },
)
