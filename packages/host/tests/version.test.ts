import { Context } from '@deepseek-ai/cordis'
import { expect, it, onTestFinished, vi } from 'vitest'
import { installablePackages } from '../../../tools/packages.ts'
import { DSH_VERSIONS } from '../../../tools/setup/dsh.ts'
import { TESTED_VERSIONS, warnIfUntested } from '../src/plugin/version.ts'

it('names as tested the releases that the tests run on', () => {
  expect(TESTED_VERSIONS).toEqual(Object.values(DSH_VERSIONS))
})

it('declares in every manifest each release from the oldest tested one up to 0.3', () => {
  const range = `>=${TESTED_VERSIONS[0]} <0.3.0-0`
  for (const { name, engines, peerDependencies } of installablePackages()) {
    expect([name, engines.dsh, peerDependencies['@deepseek-ai/dsh']]).toEqual([name, range, range])
  }
})

it('says one line on an untested release, however many plugins start, and none on a tested one', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  onTestFinished(() => warn.mockRestore())
  const ctx = new Context()

  warnIfUntested(ctx)
  expect(warn).not.toHaveBeenCalled()
  for (const plugin of [ctx, ctx.extend()]) warnIfUntested(plugin, '0.2.2-rc.5')
  expect(warn.mock.calls).toEqual([[expect.stringContaining('0.2.1-rc.2, and not on 0.2.2-rc.5.')]])
})
