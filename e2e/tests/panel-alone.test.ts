import { expect, it } from 'vitest'
import { startBrowser } from '../rig/browser.ts'
import { play, startStage, use } from '../rig/index.ts'
import { mailOf } from '../rig/mail.ts'
import { panelOf } from '../rig/panel.ts'
import { expectOneOfEach, rolesIn } from './install-support.ts'

const config = {
  'sidebar-panel.subagent-templates': { toolName: 'hand_off' },
  'sidebar-panel.subagent-delivery': { midTurnAsUser: true },
}

it('works when installed alone, with a renamed tool and messages that pose as the user, and after a reload', async () => {
  await using browser = await startBrowser()
  await using host = await startStage({ packages: ['sidebar-panel'], config })
  const top = await host.createSession()
  const handOff = use('hand_off', { name: 'scout', template: 'general', prompt: play({ after: 'never' }) })
  await host.prompt(top, play({ calls: [handOff] }, { calls: [use('list_subagent_templates')], after: 'asked' }))
  await host.model.waitFor(({ results }) => results.length > 0)
  const scout = await host.childId(top, 'scout')
  await host.inside((ctx, id) => ctx.get('subagentTemplates').ask(id, 'Which branch?'), scout)
  host.cue('asked')
  await mailOf(host).reaches(top, [])
  const question = (await host.log(top)).find(({ data }) => data.id?.startsWith('subagent-mail-'))
  expect(question.data.source.kind).toBe('user')

  await using tab = await browser.open(host, { sessionId: top })
  const { page } = tab
  await page.getByRole('article', { name: 'Subagent scout' }).getByText('Working').waitFor()
  await page.getByRole('article', { name: 'Question from scout' }).getByText('Which branch?').waitFor()
  expect(tab.errors).toEqual([])
  await expectOneOfEach(host, rolesIn('sidebar-panel'), ['midTurnAsUser is on'])

  await host.reload('sidebar-panel.subagent-templates')
  await host.inside((ctx, id) => ctx.get('subagentTemplates').stop(id), scout)
  const { button, shows } = panelOf(page)
  await button.click()
  await shows('scout', 'Stopped')
  expect(tab.errors).toEqual([])
})
