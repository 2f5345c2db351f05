// Components for views: DSH's own, and the panel's. They load only in a page.
export {
  Button,
  Icon,
  type IconName,
  type MarkdownProps,
  StateDot,
  type StateDotState,
} from '@dsh-subagent-suite/host/primitives'
export * from './controls/buttons.tsx'
export * from './controls/fields.tsx'
export * from './controls/form.tsx'
export * from './controls/list.tsx'
export * from './controls/Markdown.tsx'
export * from './controls/OptionInput.tsx'
export * from './controls/RouteFields.tsx'
export * from './controls/styles.ts'
