// Changed files, each of which opens to its diff.
import { useLoaded } from '@dsh-subagent-suite/kit/client'
import { Failure, More } from '@dsh-subagent-suite/kit/primitives'
import { type ReactNode, useCallback, useState } from 'react'
import type { FileChange, Totals } from '../api.ts'
import type { Work } from '../protocol.ts'
import { diffLines } from './diff.ts'
import { useText } from './phrases.ts'
import { useCall } from './refusals.ts'

const PAGE = 200

export const listOf = (paths: readonly string[]): string =>
  paths.slice(0, 10).join(', ') + (paths.length > 10 ? ', …' : '')

/** A binary file, a rename and a change of mode have no lines to count. */
const Lines = ({ added, removed }: { added: number; removed: number }): ReactNode =>
  added + removed > 0 && (
    <span className="sas-lines">
      <span data-line="added">+{added}</span> <span data-line="removed">−{removed}</span>
    </span>
  )

export function Amount(totals: Totals): ReactNode {
  const t = useText()
  return (
    <span>
      {t(totals.files === 1 ? 'worktree.file' : 'worktree.files', { count: totals.files })} <Lines {...totals} />
    </span>
  )
}

export function Files({ work, files = [] }: { work: Work; files?: readonly FileChange[] }): ReactNode {
  const [shown, setShown] = useState(PAGE)
  return (
    <>
      <ul className="sas-files">
        {files.slice(0, shown).map(file => (
          <File key={file.path} work={work} file={file} />
        ))}
      </ul>
      <More left={files.length - shown} onClick={() => setShown(shown + PAGE)} />
    </>
  )
}

function File({ work, file }: { work: Work; file: FileChange }): ReactNode {
  const t = useText()
  const [isOpen, setOpen] = useState(false)
  const name = file.from ? `${file.from} → ${file.path}` : file.path
  return (
    <li>
      <button type="button" aria-expanded={isOpen} title={name} onClick={() => setOpen(!isOpen)}>
        <bdi className="sas-clip" data-status={file.status}>
          {name}
        </bdi>
        {file.binary ? <span>{t('worktree.binary')}</span> : <Lines {...file} />}
      </button>
      {isOpen && <Diff work={work} file={file} />}
    </li>
  )
}

function Diff({ work, file }: { work: Work; file: FileChange }): ReactNode {
  const t = useText()
  const call = useCall()
  const { path, from } = file
  const load = useCallback(() => call('diff', { ...work, path, from }), [call, work, path, from])
  const { value, failure } = useLoaded(load, file)
  if (!value) return <Failure>{failure}</Failure>
  return (
    <pre className="sas-diff" role="group" aria-label={t('worktree.diff', { path })} tabIndex={0}>
      {diffLines(value.text).map(({ kind, text }, index) => (
        <span key={index} data-line={kind}>
          {text}
        </span>
      ))}
      {value.cut && <span data-line="remark">{t('worktree.cut')}</span>}
    </pre>
  )
}
