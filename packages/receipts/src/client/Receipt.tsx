import type { FactProps } from '@dsh-subagent-suite/kit/client'
import type { ReactNode } from 'react'
import type { ReceiptFact } from '../api.ts'

/** The user reads the same line as the parent's model. */
export const Receipt = ({ text }: FactProps<ReceiptFact>): ReactNode => <p className="sas-aside">{text}</p>
