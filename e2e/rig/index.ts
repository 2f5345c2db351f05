// The testing package as our own tests use it: on the DSH that the run chose, with packages named by their folders.
import * as testing from '../../packages/testing/src/index.ts'
import { releaseOf } from './dsh.ts'
import { tarball } from './install.ts'

export * from '../../packages/testing/src/index.ts'
export * from './dsh.ts'
/** @public In place of the package's own, which take paths. */
export { dshPlugin, dshPluginOn, install, tarball } from './install.ts'

const inCheckout = ({
  packages = ['suite'],
  release = releaseOf(),
  ...rest
}: testing.HostOptions = {}): testing.HostOptions => ({
  ...rest,
  release,
  packages: packages.map(tarball),
})

export const startHost: typeof testing.startHost = options => testing.startHost(inCheckout(options))

export const startStage: typeof testing.startStage = options => testing.startStage(inCheckout(options))

export const launch: typeof testing.launch = (args, options) =>
  testing.launch(args, { release: releaseOf(), ...options })

export const occurrences = (text: string, part: string): number => text.split(part).length - 1
