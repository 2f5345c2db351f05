import base from './base.css'
import forms from './forms.css'

/** The panel adds these to the page, so a plugin need not. */
export const controlStyles: readonly string[] = [base, forms]
