import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { startStage } from '../rig/index.ts'

const PATCH = 'profiles/web/cordis.patch.yml'
const NAME_LINE = "  name: 'dsh-subagent-templates'\n"

// The `name` is how that plugin's manual, and DSH 0.2's settings, write the row.
const OLD_ROW = `- id: subagent-templates
${NAME_LINE}  config:
    toolName: !!js "'hand_' + 'off'"
    templates:
      - { id: medium, name: Medium, description: Reads code, provider: deepseek-official, model: older-model }
`

it('keeps the config of a row that still names dsh-subagent-templates, and says how to tidy it', async () => {
  await using stage = await startStage({ files: { [`home/${PATCH}`]: OLD_ROW } })
  async function expectConfigInForce() {
    const parent = await stage.createSession()
    await stage.say(parent, 'hello')
    const { toolNames, transcript } = stage.requestsOf(parent)[0]
    expect(toolNames).toContain('hand_off')
    expect(transcript).toContain('Reads code')
  }

  await expectConfigInForce()
  expect(stage.dsh.output).toMatch(/dsh-subagent-suite: .*Remove .*name: dsh-subagent-templates/)

  await stage.dsh.end('SIGTERM')
  await writeFile(join(stage.home, PATCH), OLD_ROW.replace(NAME_LINE, ''))
  await stage.restart()
  await expectConfigInForce()
  expect(stage.dsh.output).not.toContain('dsh-subagent-suite:')
})
