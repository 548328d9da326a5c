import { format } from 'node:util'
import { afterEach, beforeEach, expect, vi } from 'vitest'

let printed = []
let declared = []

/** Declares that this test provokes a console error matching the pattern. */
export function expectConsoleError(pattern) {
  declared.push(pattern)
}

beforeEach(() => {
  printed = []
  declared = []
  vi.spyOn(console, 'error').mockImplementation((...parts) => printed.push(format(...parts)))
})

afterEach(() => {
  const undeclared = printed.filter((line) => !declared.some((pattern) => pattern.test(line)))
  expect(undeclared, 'undeclared console errors').toEqual([])
})
