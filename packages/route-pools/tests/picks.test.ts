import { expect, it } from 'vitest'
import { hasPickedRoute } from '../src/picks.ts'

it("finds the user's pick in a record's data, and where older records have it", () => {
  const records = [{ data: { userPickedRoute: true } }, { userPickedRoute: true }, { data: {} }, undefined]
  expect(records.map(hasPickedRoute)).toEqual([true, true, false, false])
})
