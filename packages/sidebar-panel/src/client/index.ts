// The browser half. If the page lacks a service in `inject`, the whole app goes blank, so that list is kept short.
import type { Context } from '@deepseek-ai/cordis'
import {
  addDock,
  addHeaderAction,
  addSettingsCard,
  addStyles,
  addWording,
  createStore,
  currentDirectory,
  drawMessages,
  drawToolCalls,
  givenTitle,
  keepNewChatsFromChildren,
  listenAt,
  sessionTitle,
  settingsSection,
  showSession,
} from '@dsh-subagent-suite/kit/client'
import { controlStyles } from '@dsh-subagent-suite/kit/primitives'
import { type Changes, CHANGES_PATH, PANEL_ID as ID } from '../protocol.ts'
import { type App, within } from './app.tsx'
import { call } from './call.ts'
import { CallCard } from './chat/CallCard.tsx'
import { Cards } from './chat/cards.ts'
import chatStyles from './chat/chat.css'
import { MessageCard } from './chat/MessageCard.tsx'
import { MESSAGE_CARDS } from './chat/SentCard.tsx'
import { en, zh } from './locales/index.ts'
import { keptEdits } from './settings/edits.ts'
import settingsStyles from './settings/settings.css'
import { SettingsCard, SettingsPage } from './settings/SettingsCard.tsx'
import { viewRegistry } from './slots.tsx'
import { HeaderViews, ParentLink, PanelButton } from './tree/HeaderActions.tsx'
import { createNotes } from './tree/notes.ts'
import { Panel } from './tree/Panel.tsx'
import treeStyles from './tree/tree.css'
import { Trees } from './tree/trees.ts'

const TEMPLATES = 'subagent-templates'

export const inject: string[] = ['slots', 'locale', 'sessions']

export function apply(ctx: Context): void {
  const { t, language } = addWording(ctx, ID, { en, zh })
  const trees = new Trees(sessionId => call('tree', { sessionId }))
  const views = viewRegistry()
  const notes = createNotes()
  const isDockOpen = createStore<boolean | undefined>(false)
  const app: App = {
    t,
    language,
    views,
    trees,
    connected: trees.connected,
    cards: new Cards((sessionId, ids) => call('cards', { sessionId, ids })),
    dock: addDock(ctx, {
      id: ID,
      title: () => t('title'),
      description: () => t('guide'),
      Body: within(() => app, Panel),
      onToggle: isDockOpen.set,
    }),
    isDockOpen,
    templateSettings: settingsSection(ctx, TEMPLATES),
    notes,
    tell: (...lines) => lines.forEach(text => notes.add({ text })),
    moved: createStore<string | undefined>(undefined),
    places: new Map(),
    edits: keptEdits(),
    givenTitle: id => givenTitle(ctx, id),
    showSession: id => showSession(ctx, id),
    sessionTitle: id => sessionTitle(ctx, id),
    currentDirectory: () => currentDirectory(ctx),
  }
  const getApp = (): App => app

  ctx.effect(() =>
    listenAt(
      CHANGES_PATH,
      changes => trees.changed(changes as Changes),
      up => trees.setConnected(up),
    ),
  )
  addStyles(ctx, ...controlStyles, treeStyles, chatStyles, settingsStyles)
  addHeaderAction(ctx, `${ID}-parent`, -20, within(getApp, ParentLink))
  addHeaderAction(ctx, ID, 5, within(getApp, PanelButton))
  addHeaderAction(ctx, `${ID}-views`, 6, within(getApp, HeaderViews))
  drawMessages(ctx, within(getApp, MessageCard))
  drawDelegations(ctx, app)
  for (const [name, Card] of MESSAGE_CARDS) drawToolCalls(ctx, name, within(getApp, Card))
  keepNewChatsFromChildren(ctx)
  addSettingsCard(ctx, {
    namespace: TEMPLATES,
    packages: ['dsh-subagent-suite', '@dsh-subagent-suite/sidebar-panel'],
    Card: within(getApp, SettingsCard),
    Page: within(getApp, SettingsPage),
  })
  ctx.provide('subagentViews', { add: views.add })
}

/** The tool's name is a setting, and older calls have the name that it had then. */
function drawDelegations(ctx: Context, app: App): void {
  const Card = within(() => app, CallCard)
  const drawn = new Set(MESSAGE_CARDS.keys())
  function draw(toolNames: readonly string[]): void {
    for (const name of new Set(toolNames)) if (!drawn.has(name)) drawToolCalls(ctx, name, Card)
    for (const name of toolNames) drawn.add(name)
  }
  function ask(): void {
    if (app.trees.connected.getSnapshot()) call('toolNames', {}).then(draw, console.warn)
  }
  ctx.effect(function* () {
    yield app.templateSettings.subscribe(ask)
    yield app.trees.connected.subscribe(ask)
  })
  draw(['subagent'])
}
