// How rights compare.
import type { Rights, Sandbox } from '@dsh-subagent-suite/host/log'

const WIDTH: Sandbox[] = ['read-only', 'workspace-write', 'danger-full-access']

export const narrowest = (a: Sandbox, b: Sandbox): Sandbox => (WIDTH.indexOf(a) <= WIDTH.indexOf(b) ? a : b)

/** With full access there is nothing to approve, so `never` restricts only a confined session. */
export const cannotEscalate = ({ sandbox, approval }: Rights): boolean =>
  approval === 'never' && sandbox !== 'danger-full-access'

/** The rights, lowered as far as the ceiling requires. */
export function under(ceiling: Rights, rights: Rights): Rights {
  if (narrowest(rights.sandbox, ceiling.sandbox) !== rights.sandbox) return ceiling
  return cannotEscalate(ceiling) ? { ...rights, approval: 'never' } : rights
}
