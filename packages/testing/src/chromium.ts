import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright-core'

/** The headless shell comes first: it has no browser window to draw, so a page costs it a third less. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']

/** A Chromium that starts. Ubuntu's is a stub without snap, and a downloaded one can lack libraries. */
export function findChromium(): string | undefined {
  const { CHROMIUM_PATH, PATH = '' } = process.env
  const onPath = NAMES.flatMap(name => PATH.split(delimiter).map(folder => join(folder, name)))
  const candidates = CHROMIUM_PATH ? [CHROMIUM_PATH] : [...onPath, chromium.executablePath()].filter(existsSync)
  return candidates.find(path => spawnSync(path, ['--version']).status === 0)
}
