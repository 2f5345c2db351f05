/** An option that a plugin has added to the core, as a form needs it. */
export interface OptionField {
  name: string
  schema: { type?: string; enum?: unknown[] }
  help: string
  translatedHelp?: { zh?: string }
}
