import { expect, it } from 'vitest'
import { matchesWildcard } from '../src/wildcard.ts'

// A model can write such a word in a command, and the folder's names are matched against it.
it.each(['*', '**/'])('matches a pattern that is only %s, many times over', part => {
  const pattern = `${part.repeat(30_000)}x`
  expect(['a/x', 'a/y'].map(text => matchesWildcard(pattern, text, 'path'))).toEqual([true, false])
})
