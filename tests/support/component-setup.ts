import '@testing-library/jest-dom/vitest'
import { cleanup } from '@testing-library/react'
import { afterEach } from 'vitest'
import { guardNetwork } from './network'

guardNetwork()

afterEach(() => {
  cleanup()
  localStorage.clear()
})
